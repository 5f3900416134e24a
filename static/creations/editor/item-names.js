// An item that is changed to another kind loses its name: a Longsword does not become a bow called
// Longsword. The name is back if the kind is, and one that the player has just typed stays.
// Without scripts the server does this: see item_form.py.

{
  const form = document.getElementById("editor");
  const typed = new WeakSet(); // The name fields that the player has typed in.
  const originals = new WeakMap(); // For a name field, the kind and the name that its item had.

  const nameFieldOf = (kindField) => kindField.closest(".item").querySelector("[name$='.name']");

  // Rows also come from chips and from drafts, and each of those ends in an "input".
  function rememberNewItems() {
    for (const kindField of form.querySelectorAll(".item .kind select")) {
      const nameField = nameFieldOf(kindField);
      if (nameField && !originals.has(nameField)) {
        originals.set(nameField, { kind: kindField.value, name: nameField.value });
      }
    }
  }

  function followKind(kindField) {
    const nameField = nameFieldOf(kindField);
    const original = originals.get(nameField);
    if (!original || typed.has(nameField)) return;
    // A custom item is the player's own version of the thing, and needs a name.
    const isSameThing = [original.kind, "custom"].includes(kindField.value);
    nameField.value = isSameThing ? original.name : "";
  }

  rememberNewItems();
  form.addEventListener(
    "input",
    ({ target }) => {
      if (target.matches(".item [name$='.name']")) typed.add(target);
      if (target.matches(".item .kind select")) followKind(target);
      rememberNewItems();
    },
    { capture: true }, // Before the draft is kept and the preview is asked for.
  );
}
