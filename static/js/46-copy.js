// The clipboard API is missing on plain http, hence the older command.

swd6.on("click", "[data-copy]", (button) => {
  const source = swd6.make("textarea", { className: "sr-only", value: button.dataset.copy, readOnly: true });
  button.after(source);
  source.select();
  const copied = document.execCommand("copy");
  source.remove();
  button.focus();
  swd6.emit("toast", { id: "copy", text: copied ? swd6.words.copied : swd6.words.notCopied, tone: copied ? "ok" : "dark" });
});
