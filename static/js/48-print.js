// `data-print` opens the browser's print dialog.

swd6.on("click", "[data-print]", () => print());
