// A button with `data-copy` copies the text of the field beside it.

async function copy(button) {
  const field = button.parentElement.querySelector("input, textarea");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    sayBriefly(button, "Copied");
  } catch {
    // Over plain HTTP on a local network there is no navigator.clipboard.
    sayBriefly(button, document.execCommand("copy") ? "Copied" : "Press Ctrl+C");
  }
}

function sayBriefly(button, words) {
  const label = button.lastChild;
  button.dataset.label ??= label.textContent;
  label.textContent = ` ${words}`;
  setTimeout(() => (label.textContent = button.dataset.label), 2000);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
});
