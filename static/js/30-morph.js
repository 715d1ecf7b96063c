// Brings part of the page up to date without disturbing what the user is doing in it.

const CONTROLS = "input:not([type=hidden], [type=file]), select, textarea";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=hidden], [type=file])";
const SET_BY_SCRIPT = ["aria-busy", "aria-invalid", "aria-errormessage"];

// Fields left as they were only because they had the focus.
const behind = new WeakSet();

function identity(control, form = control.form) {
  const option = control.matches("[type=checkbox], [type=radio]") ? control.value : "";
  return [form?.getAttribute("id"), form?.dataset.api, control.id, control.name, option, control.dataset.autosave].join(" ");
}

function heldFields(root) {
  const isHeld = (control) => swd6.fields.isDirty(control) || (control === document.activeElement && control.matches(TEXT_FIELDS));
  return new Map(
    swd6.all(CONTROLS, root).filter(isHeld).map((control) => [
      control,
      { identity: identity(control), state: swd6.fields.state(control), version: control.dataset.version },
    ]),
  );
}

// Writing a value would move the caret, so only the other attributes are copied.
function updateAround(field, fresh) {
  const kept = ["value", "data-version", ...SET_BY_SCRIPT];
  for (const name of new Set([...field.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (kept.includes(name) || field.getAttribute(name) === fresh.getAttribute(name)) continue;
    if (fresh.hasAttribute(name)) field.setAttribute(name, fresh.getAttribute(name));
    else field.removeAttribute(name);
  }
  if (!swd6.fields.isDirty(field)) field.value === fresh.defaultValue || behind.add(field);
  // An autosaved field keeps the text and the version that its edit started from.
  else if (!field.dataset.autosave) field.defaultValue = fresh.defaultValue;
}

function restore(root, held, focused) {
  for (const [control, { identity: wanted, state, version }] of held) {
    const isInPlace = control.isConnected && identity(control) === wanted;
    const target = isInPlace ? control : swd6.all(CONTROLS, root).find((other) => identity(other) === wanted);
    if (!target) continue;
    swd6.fields.restore(target, state);
    if (version) target.dataset.version = version;
    if (control === focused && document.activeElement !== target) target.focus({ preventScroll: true });
  }
}

const addressOf = (element) => element.dataset.live ?? element.dataset.lazy;

swd6.morph = (root, content) => {
  const held = heldFields(root);
  const focused = document.activeElement;
  Idiomorph.morph(root, [...content.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (!(old instanceof HTMLElement) || old === root) return true;
        // A region inside a region looks after itself.
        if (addressOf(old) && addressOf(old) === addressOf(fresh)) return false;
        if (!old.matches(TEXT_FIELDS) || held.get(old)?.identity !== identity(fresh, old.form)) return true;
        updateAround(old, fresh);
        return false;
      },
      beforeNodeRemoved: (node) => node.dataset?.transient === undefined,
      beforeAttributeUpdated: (name, element, change) =>
        !(name === "open" && element.matches("details")) && !(change === "remove" && SET_BY_SCRIPT.includes(name)),
    },
  });
  restore(root, held, focused);
  swd6.emit("rendered", undefined, root);
};

swd6.on("focusout", TEXT_FIELDS, (field) => behind.delete(field) && swd6.emit("refresh"));
