// `data-filter` searches the `data-search` elements of its scope, blind to case and accents.

const openedBySearch = new Set();

const fold = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}|['’]/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");

function filter(input) {
  const scope = input.dataset.filter ? document.querySelector(input.dataset.filter) : document.body;
  if (!scope) return;
  const terms = fold(input.value).split(/\s+/).filter(Boolean);
  const setShown = (element, isShown) => element.classList.toggle("filtered-out", !isShown);
  const found = [];

  for (const item of swd6.all("[data-search]", scope)) {
    const text = fold(item.dataset.search || item.textContent);
    const matches = terms.length ? terms.every((term) => text.includes(term)) : !("searchOnly" in item.dataset);
    setShown(item, matches);
    if (matches) found.push(item);
  }
  const holdsMatch = (element) => found.some((item) => element.contains(item));
  for (const group of swd6.all("[data-search-group]", scope)) setShown(group, !terms.length || holdsMatch(group));
  for (const message of swd6.all("[data-search-empty]", scope)) message.hidden = !terms.length || found.length > 0;
  for (const details of swd6.all("details", scope)) {
    if (terms.length && !details.open && holdsMatch(details)) {
      details.open = true;
      openedBySearch.add(details);
    } else if (!terms.length && openedBySearch.delete(details)) {
      details.open = false;
    }
  }
}

swd6.on("input", "[data-filter]", filter);
// Enter would otherwise press the first button of the form around it.
swd6.on("keydown", "[data-filter]", (_, event) => event.key === "Enter" && event.preventDefault());
swd6.listen("rendered", () => swd6.all("[data-filter]").forEach(filter));
