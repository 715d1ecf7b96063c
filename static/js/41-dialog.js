// The page's one dialog, filled from the server or from a <template>.

const dialog = document.getElementById("dialog");
const body = document.getElementById("dialog-body");
const notices = document.getElementById("notices");
let latest = 0;
let pressedOutside = false;

async function contentFor(opener) {
  const address = opener.dataset.dialog || opener.href;
  if (address.startsWith("#")) return document.querySelector(address).content.cloneNode(true);
  const url = new URL(address, location.href);
  const controls = swd6.fields.of(swd6.fields.included(opener.dataset.include));
  for (const [name, value] of swd6.fields.pairs(controls)) url.searchParams.append(name, value);
  return swd6.fetchFragment(url);
}

async function open(opener) {
  const request = ++latest;
  opener.setAttribute("aria-busy", "true");
  const content = await contentFor(opener).catch(() => undefined);
  opener.removeAttribute("aria-busy");
  if (request !== latest) return;
  if (!content) {
    swd6.emit("refresh");
    const actions = [[swd6.words.retry, () => open(opener)]];
    return swd6.emit("toast", { id: "not-loaded", text: swd6.words.notLoaded, tone: "dark", actions });
  }
  body.replaceChildren(content);
  // All that is outside a modal dialog is inert, Retry buttons included.
  dialog.append(notices);
  if (!dialog.open) dialog.showModal();
  swd6.emit("rendered", undefined, body);
  dialog.scrollTop = 0;
  (body.querySelector("[autofocus]") ?? dialog).focus();
}

function close() {
  dialog.close();
  tidy();
}

function tidy() {
  if (dialog.open) return;
  if (dialog.contains(notices)) dialog.after(notices);
  body.replaceChildren();
}

dialog.tabIndex = -1;
dialog.addEventListener("close", tidy);
// A selection dragged out of a field also ends in a click on the backdrop, and a stray tap must not lose a filled form.
dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
dialog.addEventListener("click", (event) => {
  if (event.target === dialog && pressedOutside && !swd6.fields.of([body]).some(swd6.fields.isDirty)) close();
});

swd6.on("click", "[data-dialog]", (opener, event) => {
  event.preventDefault();
  open(opener);
});
swd6.on("click", "dialog [data-close]", close);
swd6.listen("close-dialog", close);
