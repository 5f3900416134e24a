// Ticking several lines of the army page. The bar itself needs no script.

const tickBoxes = () => [...document.getElementsByName("line")];

// Shift and a click tick all from the line before.
let lastTicked;
document.addEventListener("click", ({ target, shiftKey }) => {
  if (target.name !== "line") return;
  if (shiftKey && lastTicked?.isConnected) {
    const boxes = tickBoxes();
    const ends = [boxes.indexOf(lastTicked), boxes.indexOf(target)];
    for (const box of boxes.slice(Math.min(...ends), Math.max(...ends) + 1)) {
      box.checked = target.checked;
    }
  }
  lastTicked = target;
});

// The bar comes after the whole list, so Enter on a box is a short cut to it.
document.addEventListener("keydown", (event) => {
  const bar = document.getElementById("selection");
  if (event.target.form !== bar) return;
  if (event.key === "Escape") bar.reset();
  if (event.key === "Enter" && event.target.name === "line") {
    event.preventDefault();
    const shown = [...bar.querySelectorAll("button")].find((button) => button.offsetParent);
    shown?.focus();
  }
});

// After a refusal the player has the same lines ticked again.
document.addEventListener("change:answered", ({ detail: { formId, body, refusal } }) => {
  if (formId !== "selection" || !refusal) return;
  const sent = new URLSearchParams(body).getAll("line");
  for (const box of tickBoxes()) {
    if (sent.includes(box.value)) box.checked = true;
  }
});

// The choice in the bar outlives a refresh, as the ticks do.
let destination;
document.addEventListener("htmx:beforeSwap", () => {
  destination = document.getElementById("destination").value;
});
document.addEventListener("htmx:afterSwap", () => {
  const select = document.getElementById("destination");
  select.value = destination;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
});
