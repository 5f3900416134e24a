// What the board does beside tapping: its address, its dialog, and what it scrolls to.

{
  const dialog = document.getElementById("dialog");
  const form = document.getElementById("taps");

  // Whoever is sent this page's address must not be taken for its sender. The server remembers
  // the army by now, unless the page is a phone's stored copy.
  if (!document.getElementById("stored")) {
    const address = new URL(location.href);
    address.searchParams.delete("army");
    history.replaceState(history.state, "", address);
  }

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
