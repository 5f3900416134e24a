// A night's table is replaced whenever someone changes it. A fold that was open stays open.

let openFolds = [];

document.addEventListener("htmx:beforeSwap", () => {
  openFolds = [...document.querySelectorAll("#live details[open]")].map((fold) => fold.id);
});

document.addEventListener("htmx:afterSwap", () => {
  for (const id of openFolds) document.getElementById(id)?.setAttribute("open", "");
});

// The host has removed this player, revoked the invitation or deleted the night.
document.getElementById("poller").addEventListener("htmx:responseError", (event) => {
  if (event.detail.xhr.status !== 404) return;
  event.stopPropagation(); // Or it would be reported as figures that are out of date.
  document.querySelector(".night-role").remove();
  document.querySelector(".night").replaceWith(document.getElementById("gone").content);
});
