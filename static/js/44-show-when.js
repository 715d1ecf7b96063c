// `data-show-when` reveals a part of a form. While it is hidden, its controls are neither checked nor sent.

function holds(part) {
  const [, name, operator, wanted] = part.dataset.showWhen.match(/^([^!=]+)(!?=)?(.*)$/);
  const scope = part.closest("form, dialog") ?? document.body;
  const controls = swd6.fields.of([scope]).filter((control) => control.name === name);
  const values = swd6.fields.pairs(controls).map(([, value]) => value);
  if (!operator) return values.some(Boolean);
  const isUnticked = controls[0]?.type === "checkbox" && !values.length;
  const said = controls[0]?.type === "checkbox" ? [...values, String(!isUnticked)] : values;
  return wanted.split("|").some((value) => said.includes(value)) === (operator === "=");
}

function reveal() {
  for (const part of swd6.all("[data-show-when]")) {
    part.hidden = !holds(part);
    for (const control of [part, ...part.querySelectorAll("*")].filter((element) => element.matches("input, select, textarea, button"))) {
      const isConcealed = Boolean(control.closest("[data-show-when][hidden]"));
      // A control that the server disabled stays so.
      if (isConcealed === control.disabled || (!isConcealed && !("concealed" in control.dataset))) continue;
      control.disabled = isConcealed;
      control.toggleAttribute("data-concealed", isConcealed);
    }
  }
}

swd6.on("input", "[name]", reveal);
swd6.listen("rendered", reveal);
