// The unit editor. The server prices; this only moves its answers to where they are needed.

const editor = document.getElementById("editor");
const MOST_ROWS = 50;

const announceChange = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

// A list shows the hint of its chosen option.
function showChosenHints() {
  for (const select of editor.querySelectorAll(".field-select select")) {
    const hint = select.closest(".field").querySelector(".hint");
    if (hint) hint.textContent = select.selectedOptions[0]?.dataset.hint ?? "";
  }
}
editor.addEventListener("input", showChosenHints);
showChosenHints();

function unfoldCustomRules() {
  for (const rule of editor.querySelectorAll('.item:has([value="custom"]:checked) .rule-text')) {
    rule.open = true;
  }
}
editor.addEventListener("input", unfoldCustomRules);
unfoldCustomRules();

// The arrow keys step a number. An empty field starts from what its placeholder says it means.
editor.addEventListener("keydown", (event) => {
  const field = event.target;
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || field.inputMode !== "numeric") return;
  event.preventDefault();
  const number = parseInt(field.value.trim() || field.placeholder) || 0;
  field.value = Math.max(0, number + step);
  announceChange(field);
});

// Enter in a half-built list is a slip more often than a wish to save.
editor.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".item input")) event.preventDefault();
});

// The preview lists every problem but a missing name, so any other that it leaves out is mended.
document.getElementById("refresher").addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  dropFromRefusal(
    (fieldId) =>
      fieldId !== "field-name" && !editor.querySelector(`#problems [data-for="${fieldId}"]`),
  );
  showProblemsAtFields();
});

// The server names a problem by its row's place, so rows stay numbered from 0.
function renumber(list) {
  list.querySelectorAll(".item").forEach((item, index) => {
    for (const element of [item, ...item.querySelectorAll("*")]) {
      for (const attribute of ["name", "id", "for", "aria-describedby"]) {
        const value = element.getAttribute(attribute);
        if (value) element.setAttribute(attribute, value.replace(/\d+/, index));
      }
      if (element.ariaLabel)
        element.ariaLabel = element.ariaLabel.replace(/\s*\d*$/, ` ${index + 1}`);
    }
  });
}

function appendEmptyRow(list) {
  const item = list.querySelector("template").content.firstElementChild.cloneNode(true);
  list.querySelector(".items").append(item);
  renumber(list);
  return item;
}

function addRow(list, kind, name, size) {
  if (list.querySelectorAll(".item").length >= MOST_ROWS) return;
  const item = appendEmptyRow(list);
  const select = item.querySelector("select");
  if (select) select.value = kind;
  if (name) item.querySelector(".name input").value = name;
  if (size) item.querySelector("[name$=size]").value = size;
  announceChange(item);
  // On a phone, focus in a text field would raise the keyboard for a name that is optional.
  const focusable = matchMedia("(hover: hover)").matches ? "input, textarea" : "button";
  const shown = [...item.querySelectorAll(focusable)].filter((field) => field.offsetParent);
  shown[0].focus();
}

function removeRow(list, item) {
  const items = item.parentElement;
  const place = [...items.children].indexOf(item);
  item.remove();
  renumber(list);
  announceChange(list);
  list.querySelector(".chip").focus();
  offerUndo(`Removed ${item.ariaLabel}.`, () => {
    items.insertBefore(item, items.children[place] ?? null);
    renumber(list);
    announceChange(list);
  });
}

editor.addEventListener("click", (event) => {
  const button = event.target.closest(".chip, .remove");
  if (!button) return;
  event.preventDefault();
  const [verb, list, kind, name, size] = button.value.split(":");
  if (verb === "add") addRow(document.getElementById(list), kind, name, size);
  else removeRow(button.closest(".list"), button.closest(".item"));
});

// A draft brings its own rows. It names their fields like "gear.0.kind".
editor.addEventListener("draft:restoring", ({ detail: names }) => {
  for (const list of editor.querySelectorAll(".list")) {
    const inList = names.filter((name) => name.startsWith(`${list.id}.`));
    const rows = new Set(inList.map((name) => name.split(".")[1]));
    list.querySelector(".items").replaceChildren();
    rows.forEach(() => appendEmptyRow(list));
  }
  // The card and the price on the page are those of what is saved.
  document.getElementById("preview").replaceChildren();
  markFigures(document.getElementById("refresher"), "stale");
});
