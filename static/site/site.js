// What every page shares: visible failures, a guard against double clicks, and copy buttons.

function showFailure(message) {
  const failure = document.getElementById("failure");
  failure.textContent = message;
  failure.hidden = !message;
}

const NO_ANSWER = "The server did not answer. What you typed is still here: try again.";

function failureText(status, type, body) {
  return type?.startsWith("text/plain") ? body : `The server failed (${status}). Try again.`;
}

// A form's own failure stays at its field, where a later success elsewhere cannot hide it.
function showFailureOf(element, text) {
  const atField = element.matches("form") && element.querySelector(".error");
  if (atField) atField.textContent = text;
  else showFailure(text);
}

document.addEventListener("htmx:responseError", ({ detail: { xhr, elt } }) =>
  showFailureOf(elt, failureText(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText)),
);
for (const name of ["htmx:sendError", "htmx:timeout"])
  document.addEventListener(name, ({ target }) =>
    showFailureOf(target, target.matches("a") ? "The server did not answer. Try again." : NO_ANSWER),
  );

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) showFailure("");
});

// By the second click of a double click the page may show a new button in the same place.
// Buttons that are meant to be pressed again take every click, or all but the very quick ones.
let lastClick = 0;
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const repeats = button?.dataset.repeats !== undefined && event.timeStamp - lastClick >= button.dataset.repeats;
    lastClick = event.timeStamp;
    if (event.detail > 1 && button && !repeats) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

// For what htmx cannot do. It rejects with words for the player.
async function send(url, body, signal) {
  const options = { method: "POST", body, signal, headers: { "HX-Request": "true" } };
  const response = await fetch(url, options).catch((error) => {
    throw signal?.aborted ? error : new Error(NO_ANSWER);
  });
  if (response.ok) return response;
  throw new Error(failureText(response.status, response.headers.get("Content-Type"), await response.text()));
}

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

for (const time of document.querySelectorAll("time"))
  time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function offerUndo(words, undo) {
  const toast = Object.assign(document.createElement("div"), { className: "toast" });
  const button = Object.assign(document.createElement("button"), { className: "button small primary" });
  button.textContent = "Undo";
  button.onclick = () => (toast.remove(), undo());
  toast.append(words, button);
  document.getElementById("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), 20000);
}
