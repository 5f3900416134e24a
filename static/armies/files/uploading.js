// A file may be dropped anywhere on the page, and the button says when one is on its way.

{
  const field = document.getElementById("upload");

  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });

  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files[0]) return;
    event.preventDefault();
    field.files = event.dataTransfer.files;
    field.form.requestSubmit();
  });

  field.form.addEventListener("submit", () => {
    const button = field.form.querySelector("[data-busy]");
    button.textContent = button.dataset.busy;
  });
}
