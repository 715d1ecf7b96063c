// The few helpers that the other files share. For the rest they talk through `swd6:*` DOM events.

const template = document.getElementById("words");

window.swd6 = {
  words: template.dataset,
  closeIcon: () => template.content.cloneNode(true),
  all: (selector, root = document) => [...root.querySelectorAll(selector)],

  // Listens on the document, so that content loaded later needs no setting up.
  on(type, selector, handle) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element) handle(element, event);
    });
  },

  emit(name, detail, from = document) {
    (from.isConnected ? from : document).dispatchEvent(new CustomEvent(`swd6:${name}`, { detail, bubbles: true }));
  },

  listen(name, handle) {
    document.addEventListener(`swd6:${name}`, (event) => handle(event.detail, event.target));
  },

  make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  button: (label, onclick, className = "small") => swd6.make("button", { type: "button", className, onclick }, label),

  // crypto.randomUUID is missing on plain http.
  randomId: () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (n) => n.toString(16).padStart(2, "0")).join(""),

  // Marks what the script adds to a page, for a morph to leave alone. The id stops it being taken for new content.
  transient(element) {
    element.id = `transient-${swd6.randomId()}`;
    element.dataset.transient = "";
    return element;
  },

  isShown: (element) => element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)"),
};

document.addEventListener("DOMContentLoaded", () => swd6.emit("rendered"));
