// The account pages: a password in clear on request, and a new token shown once.

swd6.on("change", "[data-reveal]", (box) => {
  document.querySelector(box.dataset.reveal).type = box.checked ? "text" : "password";
});

swd6.on("reset", "form", (form) => {
  for (const box of swd6.all("[data-reveal]", form)) form.querySelector(box.dataset.reveal).type = "password";
});

swd6.listen("done", (answer, source) => {
  const { success, issuesToken } = source.closest?.("form")?.dataset ?? {};
  if (success) swd6.emit("toast", { text: success, tone: "ok" });
  if (!issuesToken) return;
  const notice = document.querySelector(issuesToken);
  const copy = notice.querySelector("[data-copy]");
  notice.querySelector("code").textContent = copy.dataset.copy = answer.token;
  notice.hidden = false;
  copy.focus();
});
