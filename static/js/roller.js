// The free roller shows the API's answer itself: away from a table, nothing is stored to fetch again.

const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

// Only the impossible reads 0% and only the certain 100%.
function chanceText(chance) {
  if (chance > 0 && chance < 0.005) return `<\u00a0${percent.format(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>\u00a0${percent.format(0.99)}` : percent.format(chance);
}

function diceOf(roll) {
  const die = (face, style) => swd6.make("span", { className: `die ${style}` }, face);
  const bonus = swd6.make("span", { className: "code" }, roll.bonus ? `${roll.bonus < 0 ? "−" : "+"}${Math.abs(roll.bonus)}` : "");
  if (roll.dice) return roll.entered ? [] : [...roll.dice.map((one) => die(one.face, `d${one.sides}`)), bonus];
  return [
    ...roll.wild.map((face) => die(face, roll.wild_one === "drop" ? "dropped" : "wild")),
    ...roll.others.map((face, index) => die(face, index === roll.dropped ? "dropped" : "")),
    bonus,
  ];
}

swd6.listen("done", (answer, source) => {
  const box = source.closest?.("[data-roller]")?.querySelector(".roller-result");
  if (!box) return;
  const roll = answer.event?.result ?? answer;
  const part = (selector) => box.querySelector(selector);
  part("[data-before]").hidden = true;
  part("[data-after]").hidden = false;
  part("[data-after]").className = `stack tight tone-${{ true: "ok", false: "hurt" }[roll.success] ?? "gold"}`;
  part("h3").textContent = [...new Set([roll.label, roll.code])].join(" · ");
  part(".dice").replaceChildren(...diceOf(roll));
  part(".total").textContent = roll.total;
  part("[data-success]").hidden = roll.success !== true;
  part("[data-failure]").hidden = roll.success !== false;
  const chance = part("[data-chance]");
  chance.textContent = roll.chance === null ? "" : chance.dataset.chance.replace("{chance}", chanceText(roll.chance));
  for (const note of swd6.all("[data-wild-one]", box)) note.hidden = note.dataset.wildOne !== roll.wild_one;
});
