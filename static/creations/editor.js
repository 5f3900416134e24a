// The unit editor. The server prices; this only moves its answers to where they are needed.

const editor = document.getElementById("editor");

function markVermin() {
  editor.dataset.vermin = /^\s*0+\s*$/.test(editor.elements.size?.value);
}

function showProblemsAtFields() {
  for (const error of editor.querySelectorAll(".error[id^=field-]")) {
    const id = error.id.replace(/-error$/, "");
    const problem = editor.querySelector(`#problems [data-for="${id}"]`);
    error.textContent = problem?.textContent ?? "";
    const field = document.getElementById(id);
    if (problem) field?.setAttribute("aria-invalid", "true");
    else field?.removeAttribute("aria-invalid");
  }
}

editor.addEventListener("input", ({ target }) => {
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

editor.addEventListener("htmx:afterSettle", showProblemsAtFields);

// Enter in a half-built list is a slip more often than a wish to save.
editor.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".item input")) event.preventDefault();
});

// The server names a problem by its row's place, so rows stay numbered from 0.
function renumber(list) {
  list.querySelectorAll(".item").forEach((item, index) => {
    for (const element of [item, ...item.querySelectorAll("*")]) {
      for (const name of ["name", "id", "for", "aria-describedby"])
        if (element.hasAttribute(name)) element.setAttribute(name, element.getAttribute(name).replace(/\d+/, index));
      element.ariaLabel &&= element.ariaLabel.replace(/\s*\d*$/, ` ${index + 1}`);
    }
  });
}

function addRow(list, kind, name, size) {
  if (list.querySelectorAll(".item").length >= 50) return;
  const item = list.querySelector("template").content.firstElementChild.cloneNode(true);
  list.querySelector(".items").append(item);
  renumber(list);
  const select = item.querySelector("select");
  if (select) select.value = kind;
  if (name) item.querySelector(".name input").value = name;
  if (size) item.querySelector("[name$=size]").value = size;
  (select ?? item).dispatchEvent(new Event("input", { bubbles: true }));
  // On a phone, focus in a text field would raise the keyboard for a name that is optional.
  const fields = item.querySelectorAll(matchMedia("(hover: hover)").matches ? "input, textarea" : "button");
  [...fields].find((field) => field.offsetParent).focus();
}

function removeRow(list, item) {
  const items = item.parentElement;
  const place = [...items.children].indexOf(item);
  const changed = () => (renumber(list), list.dispatchEvent(new Event("input", { bubbles: true })));
  item.remove();
  changed();
  list.querySelector(".chip").focus();
  offerUndo(`Removed ${item.ariaLabel}.`, () => (items.insertBefore(item, items.children[place] ?? null), changed()));
}

editor.addEventListener("click", (event) => {
  const button = event.target.closest(".chip, .remove");
  if (!button) return;
  event.preventDefault();
  const [verb, list, kind, name, size] = button.value.split(":");
  if (verb === "add") addRow(document.getElementById(list), kind, name, size);
  else removeRow(button.closest(".list"), button.closest(".item"));
});

markVermin();
