// The army page. Searching and opening an entry both fetch the page afresh, as any change does.

Idiomorph.defaults.ignoreActiveValue = true;
// What was typed stays, with any message about it, until the server has taken it.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (node) => !node.typed;

function settle(form) {
  form.typed = false;
  form.querySelector(".error")?.replaceChildren();
}

document.addEventListener("input", ({ target: { form } }) => form?.matches("[hx-post]") && (form.typed = true));
document.addEventListener("focusout", ({ target }) => {
  if (target.type === "text" && target.form.typed && target.value === target.defaultValue) settle(target.form);
});
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  const form = target.closest(".stepper")?.querySelector("form") ?? target;
  if (detail.successful && form.typed) settle(form);
});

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

// Each click on an offer is a new order, unless the last one may or may not have arrived.
document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (!target.matches(".offer")) return;
  detail.parameters.once = target.unanswered ??= detail.parameters.once + Math.random();
});
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (detail.successful) target.unanswered = null;
});

// Changes that are still under way would be lost with the page, so a link waits for them.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const busy = () => document.querySelector("#workbench .htmx-request");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || !busy()) return;
  event.preventDefault();
  const leave = () => (busy() ? setTimeout(leave, 50) : location.assign(link.href));
  leave();
});

window.addEventListener("beforeunload", (event) => {
  if ([...document.forms].some((form) => form.typed && !form.matches(".htmx-request"))) event.preventDefault();
});
