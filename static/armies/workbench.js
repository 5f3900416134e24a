// The army page. Searching and opening an entry both fetch the page afresh, as any change does.

Idiomorph.defaults.ignoreActiveValue = true;
// A refused value stays, with its message, until its own form is sent again.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (node) => !node.matches?.("form:has(.error:not(:empty))");
document.addEventListener("htmx:beforeRequest", ({ target }) => target.querySelector(".error")?.replaceChildren());

// Removing a unit removes the button that had the focus.
let hadFocus;
document.addEventListener("htmx:beforeSwap", () => (hadFocus = document.activeElement));
document.addEventListener("htmx:afterSettle", () => {
  if (hadFocus.isConnected) return;
  const next = document.querySelector("#toasts .primary") ?? document.getElementById("muster-title");
  next.focus({ preventScroll: true });
});

const refresh = () => htmx.trigger(document.body, "changed");
let searchTimer;

document.addEventListener("input", ({ target }) => {
  if (!target.closest("#search")) return;
  clearTimeout(searchTimer);
  searchTimer = setTimeout(refresh, target.type === "search" ? 150 : 0);
});

document.addEventListener("submit", (event) => {
  if (event.target.id !== "search") return;
  event.preventDefault();
  refresh();
});

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-open]");
  if (!opener) return;
  event.preventDefault();
  document.getElementById("opened").value = opener.dataset.open;
  refresh();
});

// Back can bring this page out of the browser's memory, from before an edit.
window.addEventListener("pageshow", (event) => event.persisted && refresh());
