// Adds and removes the rows of house prices on the Details page, without a visit to the server.

if (document.getElementById("prices")) {
  const chooser = document.getElementById("item-to-price");
  const noItem = document.getElementById("no-item");
  const rows = [...document.querySelectorAll(".house-price")];
  const boxOf = (row) => row.querySelector("input");

  function list(row) {
    row.classList.remove("unlisted");
    row.hidden = false;
  }

  function add() {
    if (!chooser.value) {
      noItem.hidden = false;
      chooser.focus();
      return;
    }
    const row = document.getElementById(`price-${chooser.value}`);
    chooser.value = "";
    list(row);
    boxOf(row).focus();
  }

  function remove(row) {
    row.hidden = true;
    boxOf(row).value = "";
    boxOf(row).dispatchEvent(new Event("input", { bubbles: true })); // The draft follows.
    document.getElementById("add-price").focus();
  }

  // The choice is not something to save, so it must not make a draft.
  chooser.removeAttribute("name");
  chooser.addEventListener("change", () => (noItem.hidden = true));

  document.getElementById("prices").addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    if (button.id === "add-price") add();
    else remove(button.closest(".house-price"));
  });

  // A restored draft may fill in the box of a row that is out of sight.
  chooser.form.addEventListener("input", () => {
    for (const row of rows) {
      if (boxOf(row).value) list(row);
    }
  });
}
