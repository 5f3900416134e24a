// Shows a model's card, or a large battle's "More", over the board.

const dialog = document.getElementById("dialog");

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "dialog-body") dialog.showModal();
});

// After a tap, the buttons that were fetched are out of date.
document.getElementById("taps").addEventListener("submit", () => dialog.close());
