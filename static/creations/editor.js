// The unit editor. The server prices; this only moves its answers to where they are needed.

const editor = document.getElementById("editor");
let unsaved = "unsaved" in editor.dataset;

function markVermin() {
  editor.dataset.vermin = /^\s*0+\s*$/.test(editor.elements.size.value);
}

function showProblemsAtFields() {
  for (const error of editor.querySelectorAll(".error")) {
    const id = error.id.replace(/-error$/, "");
    const problem = editor.querySelector(`#problems [data-for="${id}"]`);
    error.textContent = problem?.textContent ?? "";
    const field = document.getElementById(id);
    if (problem) field?.setAttribute("aria-invalid", "true");
    else field?.removeAttribute("aria-invalid");
  }
}

editor.addEventListener("input", ({ target }) => {
  unsaved = true;
  markVermin();
  const hint = target.matches("select") && target.closest(".field").querySelector(".hint");
  if (hint) hint.textContent = target.selectedOptions[0].dataset.hint;
});

editor.addEventListener("keydown", (event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || event.target.inputMode !== "numeric") return;
  event.preventDefault();
  event.target.value = Math.max(0, (parseInt(event.target.value) || 0) + step);
  event.target.dispatchEvent(new Event("input", { bubbles: true }));
});

editor.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (!target.matches(".list")) return showProblemsAtFields();
  const added = detail.requestConfig.parameters.reshape.startsWith("add");
  const lastItem = [...target.querySelectorAll(".item")].pop();
  (added ? lastItem.querySelector("input") : target.querySelector(".chip"))?.focus();
  unsaved = true;
  htmx.trigger(editor, "reshaped");
});

editor.addEventListener("submit", () => (unsaved = false));
window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
markVermin();
