// The army page. A change, a search and opening an entry all fetch the page afresh and morph it in.

const refresh = () => htmx.trigger(document.body, "changed");

// A form with input that the server has not taken yet stays as it is, with any message about it.
const unsavedForms = new Set();
Idiomorph.defaults.callbacks.beforeNodeMorphed = (node) =>
  !unsavedForms.has(node) && node.id !== "query";
// A fold stays as the player left it, and so does the selection.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (attribute, node) => {
  if (node.name === "line") return attribute !== "checked";
  return attribute !== "open";
};

function markSaved(form) {
  unsavedForms.delete(form);
  form.querySelector(".error")?.replaceChildren();
}

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-in-place]")) return;
  unsavedForms.add(target.form);
  target.form.querySelector(".error")?.replaceChildren();
});

document.addEventListener("focusout", ({ target }) => {
  if (target.type === "text" && target.value === target.defaultValue) markSaved(target.form);
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.dataset.inPlace === "on-change") changes.add(target.form, null);
});

// A phone gives no warning before it leaves a page, and no change event either.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) {
    refresh();
    return;
  }
  const form = document.activeElement.form;
  if (unsavedForms.has(form) && form.dataset.inPlace === "on-change") changes.add(form, null);
});

document.addEventListener("change:answered", ({ detail: { formId, body, refusal } }) => {
  const form = document.getElementById(formId);
  const error = form?.querySelector(".error");
  if (refusal && error) {
    unsavedForms.add(form);
    error.textContent = refusal;
    error.scrollIntoView({ block: "nearest" });
    return;
  }
  if (refusal) showFailure("refused change", refusal);
  if (form && stillShows(form, new URLSearchParams(body))) markSaved(form);
});

// On a slow line, the player may have typed on since a form was sent.
function stillShows(form, sent) {
  const fields = [...form.querySelectorAll("input:not([type]), select")];
  return fields.every((field) => field.value === sent.get(field.name));
}

function submitForm(event) {
  const form = event.target;
  const button = event.submitter;
  const isChange = form.matches("[data-in-place]") || button?.matches("[data-in-place]");
  if (isChange) {
    // + and − take over from a count that was refused.
    const countForm = button?.closest(".stepper")?.querySelector("form");
    if (countForm) markSaved(countForm);
    changes.add(form, button);
    if (form.id === "selection") form.reset(); // What is ticked from now on is a new selection.
  } else if (form.id === "search") {
    refresh();
  } else if (changes.areWaiting()) {
    changes.whenSent(() => form.requestSubmit(button)); // A PDF must hold the latest changes.
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("submit", submitForm, { capture: true });

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  if ("open" in link.dataset) {
    event.preventDefault();
    document.getElementById("opened").value = link.dataset.open;
    refresh();
  } else if (changes.areWaiting() && !link.getAttribute("href").startsWith("#")) {
    event.preventDefault();
    changes.whenSent(() => location.assign(link.href)); // The next page must show them.
  }
});

askBeforeLeaving(() => changes.areWaiting() || [...unsavedForms].some((form) => form.isConnected));

let searchTimer;
document.addEventListener("input", ({ target }) => {
  if (!target.closest("#search")) return;
  clearTimeout(searchTimer);
  searchTimer = setTimeout(refresh, target.type === "search" ? 150 : 0);
});

// Removing a unit removes the button that had the focus.
let hadFocus;
document.addEventListener("htmx:beforeSwap", () => (hadFocus = document.activeElement));
document.addEventListener("htmx:afterSettle", () => {
  if (hadFocus.isConnected) return;
  const next = document.querySelector("#toasts .primary") ?? document.getElementById("units-title");
  next.focus({ preventScroll: true });
});
