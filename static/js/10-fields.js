// Reads form controls into the JSON that the API takes.

const isObject = (value) => value?.constructor === Object;
const isCheckable = (control) => control.type === "checkbox" || control.type === "radio";

function controlsOf(root) {
  const controls = root.elements ?? (root.matches("[name]") ? [root] : root.querySelectorAll("[name]"));
  return [...controls].filter(
    (control) => control.name && control.matches("input, select, textarea") && !control.matches(":disabled, [type=submit]"),
  );
}

function typed(control, text) {
  const isNumber = control.type === "number" || control.type === "range";
  const isJson = "json" in control.dataset;
  if (text.trim() === "") {
    if (!("keepBlank" in control.dataset)) return undefined;
    return isNumber || isJson ? null : "";
  }
  if (isNumber) return Number(text);
  if ("digits" in control.dataset) return [...text.matchAll(/\d/g)].map(Number);
  if (!isJson) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text; // The API says what is wrong with it.
  }
}

function valueOf(control) {
  if (control.type === "checkbox" && !control.name.endsWith("[]")) return control.checked;
  if (isCheckable(control) && !control.checked) return control.type === "checkbox" ? [] : undefined;
  if (control.type === "select-multiple") return [...control.selectedOptions].map((option) => typed(control, option.value));
  const value = typed(control, control.value);
  return control.name.endsWith("[]") && value !== undefined ? [value] : value;
}

function put(body, name, value) {
  if (value === undefined) return;
  const path = name.replace(/\[\]$/, "").split(".");
  const last = path.pop();
  let parent = body;
  for (const key of path) parent = Object.hasOwn(parent, key) && isObject(parent[key]) ? parent[key] : (parent[key] = {});
  parent[last] = name.endsWith("[]") && Array.isArray(parent[last]) ? parent[last].concat(value) : value;
}

function merge(body, more) {
  for (const [key, value] of Object.entries(more)) {
    if (isObject(value) && isObject(body[key])) merge(body[key], value);
    else body[key] = value;
  }
}

function differsFromDefault(control) {
  if (isCheckable(control)) return control.checked !== control.defaultChecked;
  if (!control.options) return control.value !== control.defaultValue.replaceAll("\r\n", "\n");
  const options = [...control.options];
  if (!control.multiple && !options.some((option) => option.defaultSelected)) return control.selectedIndex > 0;
  return options.some((option) => option.selected !== option.defaultSelected);
}

swd6.fields = {
  of: (roots) => [...new Set(roots.flatMap(controlsOf))].filter((control) => control.name !== "csrfmiddlewaretoken"),
  included: (selector) => (selector ? swd6.all(selector) : []),

  // Later sources win: the controls, then each element's `data-body`, then the button's own value.
  json(controls, elements, button) {
    const body = {};
    for (const control of controls) put(body, control.name, valueOf(control));
    for (const element of elements) merge(body, JSON.parse(element.dataset.body || "{}"));
    if (button?.name) put(body, button.name, valueOf(button));
    return body;
  },

  // As a browser would submit them.
  pairs: (controls) =>
    controls.flatMap((control) => {
      if (isCheckable(control) && !control.checked) return [];
      const values = control.files ?? (control.options ? [...control.selectedOptions].map((option) => option.value) : [control.value]);
      return [...values].map((value) => [control.name, value]);
    }),

  state(control) {
    if (isCheckable(control)) return control.checked;
    return control.options ? [...control.selectedOptions].map((option) => option.value) : control.value;
  },

  restore(control, state) {
    if (isCheckable(control)) control.checked = state;
    else if (!control.options) control.value === state || (control.value = state);
    else if (control.multiple) for (const option of control.options) option.selected = state.includes(option.value);
    else if ([...control.options].some((option) => option.value === state[0])) control.value = state[0];
  },

  // Dirty: holding something other than what the server last sent or accepted.
  isDirty(control) {
    if (control.type !== "radio") return differsFromDefault(control);
    return [...document.getElementsByName(control.name)].some((radio) => radio.form === control.form && differsFromDefault(radio));
  },

  markAccepted(control, state) {
    const current = swd6.fields.state(control);
    if (isCheckable(control)) control.defaultChecked = state;
    else if (control.options) for (const option of control.options) option.defaultSelected = state.includes(option.value);
    else control.defaultValue = state;
    swd6.fields.restore(control, current);
  },
};
