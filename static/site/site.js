// What every page shares: visible failures, a guard against double clicks, and copy buttons.

function showFailure(message) {
  const failure = document.getElementById("failure");
  failure.textContent = message;
  failure.hidden = !message;
}

document.addEventListener("htmx:responseError", ({ detail: { xhr, elt } }) => {
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const atField = xhr.status === 422 && elt.matches("form") && elt.querySelector(".error");
  if (atField) atField.textContent = xhr.responseText;
  else showFailure(isOurs ? xhr.responseText : `The server failed (${xhr.status}). Try again.`);
});

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, () =>
    showFailure("The server did not answer. What you typed is still here: try again."),
  );
}

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) showFailure("");
});

// By the second click of a double click the page may show a new button in the same place.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (event.detail > 1 && button && !button.matches("[data-repeats]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

async function copy(button) {
  const field = button.parentElement.querySelector("input, textarea");
  field.select();
  // Over plain HTTP on a local network there is no navigator.clipboard.
  const written = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  sayBriefly(button, written || document.execCommand("copy") ? "Copied" : "Press Ctrl+C");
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
  if (target.closest("#failure")) showFailure("");
});

document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.dataset.slow) sayBriefly(submitter, submitter.dataset.slow);
});
