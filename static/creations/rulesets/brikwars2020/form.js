// The editor's form for BrikWars 2020: a minifig has its Gear first, and a Creation its weapons.

editor.addEventListener("input", () => {
  const gear = document.getElementById("gear");
  const weapons = document.getElementById("weapons");
  const isCreation = document.getElementById("from-parts").checked;
  const [first, second] = isCreation ? [weapons, gear] : [gear, weapons];
  if (first.nextElementSibling !== second) first.after(second); // A move takes the focus away.
});
