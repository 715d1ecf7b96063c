// Short notices. `pinned` ones stay until their sender withdraws them, `lasting` ones until they are closed.

const LIFETIME = 7000;
const MOST_AT_ONCE = 2;

const toasts = document.getElementById("toasts");
const withId = (id) => [...toasts.children].find((toast) => id && toast.dataset.toast === id);

function expire(toast) {
  setTimeout(() => (toast.matches(":focus-within") || isHovered(toast) ? expire(toast) : toast.remove()), LIFETIME);
}

const isHovered = (toast) => matchMedia("(hover: hover)").matches && toast.matches(":hover");

function addCloseButton(toast) {
  const button = swd6.button(swd6.closeIcon(), () => toast.remove(), "quiet square small");
  button.setAttribute("aria-label", swd6.words.close);
  toast.append(button);
}

swd6.listen("toast", ({ id, text, tone = "ok", actions = [], pinned, lasting }) => {
  const previous = withId(id);
  // Its buttons stay put, under the finger or the focus.
  if (previous && pinned) return (previous.firstChild.textContent = text);
  previous?.remove();

  const toast = swd6.make("div", { className: `toast tone-${tone}` }, swd6.make("p", {}, text));
  if (id) toast.dataset.toast = id;
  for (const [label, act] of actions) {
    toast.append(swd6.button(label, () => {
      if (!pinned) toast.remove();
      act();
    }));
  }
  if (!pinned) addCloseButton(toast);
  if (!pinned && !lasting) {
    toast.dataset.passing = "";
    expire(toast);
  }
  toasts.append(toast);
  for (const old of swd6.all("[data-passing]", toasts).slice(0, -MOST_AT_ONCE)) old.remove();
});

swd6.listen("untoast", (id) => withId(id)?.remove());
swd6.listen("announce", (text) => document.getElementById("announcer").replaceChildren(swd6.make("p", {}, text)));

for (const message of swd6.all("[data-message]", toasts)) {
  addCloseButton(message);
  if (message.matches(".tone-ok")) expire(message);
}
