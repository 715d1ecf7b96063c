// When one choice gives way to the next, the reader starts again from its heading.

let shown;

swd6.listen("rendered", () => {
  const heading = document.querySelector("[data-slot-heading]");
  if (heading && heading.dataset.slotHeading !== shown) {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
  shown = heading?.dataset.slotHeading;
});
