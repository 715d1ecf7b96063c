// `data-tab="x"` buttons show the `data-panel="x"` elements. The page's own tabs are remembered in the address.

// By the name of each list's first tab, as a morph may replace the elements.
const chosen = new Map();

const tabsOf = (list) => swd6.all(":scope > [data-tab]", list);
const lists = () => [...new Set(swd6.all("[data-tab]").map((tab) => tab.parentElement))];

function draw(list) {
  const tabs = tabsOf(list);
  const named = (name) => tabs.find((tab) => tab.dataset.tab === name && swd6.isShown(tab));
  const current =
    named(chosen.get(tabs[0].dataset.tab)) ?? named(location.hash.slice(1)) ?? tabs.find((tab) => tab.matches("[aria-selected=true]") && swd6.isShown(tab)) ?? tabs[0];
  list.setAttribute("role", "tablist");
  for (const tab of tabs) {
    const panels = swd6.all(`[data-panel="${tab.dataset.tab}"]`);
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-selected", tab === current);
    tab.tabIndex = tab === current ? 0 : -1;
    for (const panel of panels) {
      panel.hidden = tab !== current;
      panel.setAttribute("role", "tabpanel");
      panel.setAttribute("aria-label", tab.textContent.trim());
    }
    if (panels[0]?.id) tab.setAttribute("aria-controls", panels[0].id);
  }
}

function choose(tab) {
  const list = tab.parentElement;
  chosen.set(tabsOf(list)[0].dataset.tab, tab.dataset.tab);
  if (!tab.closest("dialog, [data-panel]")) history.replaceState(null, "", `#${tab.dataset.tab}`);
  lists().forEach(draw);
  if (list.matches(".bottom")) scrollTo(0, 0);
  swd6.emit("shown", undefined, tab);
}

swd6.on("click", "[data-tab]", (tab, event) => {
  event.preventDefault();
  choose(tab);
});

swd6.on("keydown", "[data-tab]", (tab, event) => {
  const tabs = tabsOf(tab.parentElement).filter(swd6.isShown);
  const index = { ArrowLeft: tabs.indexOf(tab) - 1, ArrowRight: tabs.indexOf(tab) + 1, Home: 0, End: -1 }[event.key];
  if (index === undefined) return;
  event.preventDefault();
  const next = tabs.at(index % tabs.length);
  next.focus();
  choose(next);
});

swd6.listen("rendered", () => lists().forEach(draw));
addEventListener("resize", () => lists().forEach(draw));
addEventListener("hashchange", () => {
  const tab = swd6.all("[data-tab]").find((candidate) => `#${candidate.dataset.tab}` === location.hash);
  if (tab) choose(tab);
});
