// `data-step` buttons move the number field or the select beside them.

swd6.on("click", "[data-step]", (button) => {
  const control = button.closest(".stepper").querySelector("select, input:not([type=hidden])");
  if (control.disabled) return;
  const step = Number(button.dataset.step);
  const before = control.value;
  if (control.options) {
    const next = control.options[control.selectedIndex + step];
    if (next && !next.disabled) next.selected = true;
  } else {
    control.stepUp(step);
  }
  if (control.value === before) return;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
});
