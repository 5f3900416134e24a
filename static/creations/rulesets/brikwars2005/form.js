// The editor's form for BrikWars 2005: what its style sheet cannot work out from the fields.

{
  const form = document.getElementById("editor");

  // An empty Ground field stands for the template's own Move.
  function showTemplatesMove(template) {
    form.elements["move.ground"].placeholder = template?.dataset.move ?? " ";
  }

  // The list of Specialists may be folded, so its summary names the chosen one.
  function nameSpecialist(template) {
    const name = template?.closest(".specialists .base")?.querySelector("b").textContent;
    document.getElementById("chosen-specialist").textContent = name ?? "";
  }

  // Gear comes before the body for a minifig, and after it for anything else.
  function placeGear(template) {
    const gear = document.getElementById("gear");
    const next = document.getElementById(template?.value ? "structure" : "weapons");
    if (gear.nextElementSibling !== next) next.before(gear); // A move takes the focus away.
  }

  function followFields() {
    const template = form.querySelector("[name=template]:checked");
    showTemplatesMove(template);
    nameSpecialist(template);
    placeGear(template);
    form.dataset.vermin = parseFloat(form.elements.size.value) === 0; // Also 0" and 0 in.
  }

  form.addEventListener("input", followFields);
  followFields();
}
