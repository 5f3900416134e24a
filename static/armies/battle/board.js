// What the board does beside tapping: its dialog, and what it scrolls to.

{
  const dialog = document.getElementById("dialog");
  const form = document.getElementById("taps");

  // It holds a model's card, or a large battle's "More".
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id === "dialog-body") dialog.showModal();
  });

  // After a tap, the buttons that were fetched are out of date.
  form.addEventListener("submit", () => dialog.close());

  form.addEventListener("click", ({ target }) => {
    if (target.name === "view") document.getElementById(`army-${target.value}`).scrollIntoView();
  });

  // A battle is ended at the foot of the page, and its result is at the head.
  let wasOver = Boolean(document.getElementById("result"));
  document.addEventListener("board:changed", () => {
    const result = document.getElementById("result");
    if (result && !wasOver) result.scrollIntoView({ block: "center" });
    wasOver = Boolean(result);
  });
}
