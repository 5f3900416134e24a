// What every page shares: a guard against double clicks, local times, toasts and the worker.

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

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-dismiss]")) target.closest(".toast").remove();
});

for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = localTime(time.dateTime);
}

function localTime(when) {
  return new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

// The service worker keeps pages to read offline. Plain HTTP has none, and a browser may refuse it.
async function tellWorker(message) {
  try {
    const workers = navigator.serviceWorker;
    const found = (await workers.getRegistration()) ?? (await workers.register("/worker.js"));
    (found.active ?? found.waiting ?? found.installing).postMessage(message);
  } catch {}
}

for (const name of ["DOMContentLoaded", "online", "visibilitychange"]) {
  window.addEventListener(name, () => document.hidden || tellWorker("check"));
}
