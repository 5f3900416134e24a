// What every page shares: a guard against double clicks, copy buttons, local times and toasts.

// By the second click of a double click the page may show a new button in the same place.
// A button that is meant to be pressed again has `data-repeats`: the least milliseconds between.
let lastClick = 0;

function ignoreDoubleClick(event) {
  const button = event.target.closest("button");
  const pause = event.timeStamp - lastClick;
  lastClick = event.timeStamp;
  if (!button || event.detail < 2) return;
  if ("repeats" in button.dataset && pause >= Number(button.dataset.repeats)) return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("click", ignoreDoubleClick, { capture: true });

async function copy(button) {
  const field = button.parentElement.querySelector("input, textarea");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    sayBriefly(button, "Copied");
  } catch {
    // Over plain HTTP on a local network there is no navigator.clipboard.
    sayBriefly(button, document.execCommand("copy") ? "Copied" : "Press Ctrl+C");
  }
}

function sayBriefly(button, words) {
  const label = button.lastChild;
  button.dataset.label ??= label.textContent;
  label.textContent = ` ${words}`;
  setTimeout(() => (label.textContent = button.dataset.label), 2000);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
  if (target.closest("[data-dismiss]")) target.closest(".toast").remove();
});

for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = localTime(time.dateTime);
}

function localTime(when) {
  return new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

function offerUndo(words, undo) {
  const toast = document.createElement("div");
  const button = document.createElement("button");
  toast.className = "toast";
  button.className = "button small primary";
  button.textContent = "Undo";
  button.addEventListener("click", () => {
    toast.remove();
    undo();
  });
  toast.append(words, button);
  document.getElementById("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), 20000);
}
