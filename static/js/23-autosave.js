// Saves free text as it is typed. Each save names the version it replaces, so nobody's words are overwritten unseen.

const PAUSE = 800;
const states = new Map();

function stateOf(field) {
  if (!states.has(field)) states.set(field, { status: swd6.transient(swd6.make("div")) });
  return states.get(field);
}

function show(field, className, ...content) {
  const { status } = stateOf(field);
  status.className = className;
  status.setAttribute("role", "status");
  status.replaceChildren(...content);
  if (!status.isConnected) (field.closest("label") ?? field).after(status);
}

function showFailure(field, reason = "") {
  const text = `${swd6.words.notSaved}. ${reason}`;
  show(field, "save-status tone-dark", text, " ", swd6.button(swd6.words.retry, () => save(field), "link"));
  if (reason && !swd6.isShown(field)) swd6.emit("toast", { text, tone: "dark" });
}

function adopt(field, text, version) {
  field.dataset.version = version;
  swd6.fields.markAccepted(field, text);
  show(field, "save-status", swd6.words.saved);
}

async function offerChoice(field) {
  const response = await fetch(field.dataset.autosave, { headers: { Accept: "application/json" } }).catch(() => null);
  if (!response?.ok) return showFailure(field, swd6.words.unreachable);
  const theirs = await response.json();
  if (theirs.text === field.value) return adopt(field, theirs.text, theirs.version);

  const state = stateOf(field);
  const settle = (text) => () => {
    state.inConflict = false;
    field.value = text ?? field.value;
    adopt(field, theirs.text, theirs.version);
    field.focus();
    save(field);
  };
  const choices = [[swd6.words.keepMine, settle()], [swd6.words.takeTheirs, settle(theirs.text)]];
  state.inConflict = true;
  show(
    field,
    "conflict notice tone-hurt stack",
    swd6.make("p", {}, swd6.words.conflict),
    swd6.make("blockquote", { tabIndex: 0 }, theirs.text),
    swd6.make("div", { className: "cluster" }, ...choices.map((choice) => swd6.button(...choice))),
  );
  if (!swd6.isShown(field)) swd6.emit("toast", { text: `${swd6.words.conflict} ${theirs.text.slice(0, 80)}`, tone: "hurt", lasting: true, actions: choices });
}

async function save(field) {
  const state = stateOf(field);
  clearTimeout(state.timer);
  if (state.saving) return swd6.emit("retry");
  if (state.inConflict || !swd6.fields.isDirty(field)) return;

  const text = field.value;
  state.saving = true;
  show(field, "save-status", swd6.words.saving);
  const { ok, status, answer, discarded } = await swd6.send({
    url: field.dataset.autosave,
    method: "PUT",
    body: { text, version: Number(field.dataset.version ?? 0) },
    onStall: () => showFailure(field),
  });
  if (status === 409) await offerChoice(field);
  state.saving = false;
  if (ok) {
    adopt(field, text, answer.version);
    swd6.emit("refresh", { afterWrite: true });
    save(field);
  } else if (status !== 409) {
    showFailure(field, discarded ? "" : swd6.refusalTexts(answer)[0].message);
  }
}

const unsaved = () => [...states.keys()].filter((field) => field.isConnected && swd6.fields.isDirty(field));

swd6.on("input", "[data-autosave]", (field) => {
  const state = stateOf(field);
  clearTimeout(state.timer);
  state.timer = setTimeout(save, PAUSE, field);
});
swd6.on("focusout", "[data-autosave]", save);
document.addEventListener("visibilitychange", () => unsaved().forEach(save));
addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());
