// The army page. Searching and opening an entry both fetch the page afresh, as any change does.

Idiomorph.defaults.ignoreActiveValue = true;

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
