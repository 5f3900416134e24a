// Dragging a line of the army page by its picture. It sends what the selection bar's Move does.

let dragged = []; // The keys of the lines that are on their way.
let target = null; // The line under the pointer. Its `data-drop` says what a drop would do.

document.addEventListener("dragstart", (event) => {
  const line = event.target.closest?.(".handle")?.closest("[data-line]");
  if (!line) return;
  const ticked = [...document.querySelectorAll("#entries [name=line]:checked")];
  const keys = ticked.map((box) => box.value);
  dragged = keys.includes(line.dataset.line) ? keys : [line.dataset.line];
  event.dataTransfer.setData("application/x-army-lines", dragged); // Firefox needs some data.
  event.dataTransfer.setDragImage(line, 30, 30);
});

// The middle of a Squad or a carrier takes the lines in. Any other spot puts them beside it.
function wayToDrop(line, pointerY) {
  const { top, height } = line.getBoundingClientRect();
  const down = (pointerY - top) / height;
  if (line.matches(".squad")) return down < 0.3 ? "above" : "squad";
  if ("carries" in line.dataset && down > 0.25 && down < 0.75) return "aboard";
  return down < 0.5 ? "above" : "below";
}

function aimAt(line) {
  delete target?.dataset.drop;
  target = line;
}

function followPointer(event) {
  if (dragged.length === 0) return;
  const line = event.target.closest("[data-line]");
  // In the gap between two lines, the last aim holds.
  if (event.target.id !== "entries") {
    aimAt(dragged.includes(line?.dataset.line) ? null : line);
    if (target) target.dataset.drop = wayToDrop(target, event.clientY);
  }
  if (target) event.preventDefault(); // This allows the drop.
}

document.addEventListener("dragenter", followPointer);
document.addEventListener("dragover", followPointer);

document.addEventListener("drop", (event) => {
  if (!target) return;
  event.preventDefault();
  const bar = document.getElementById("selection");
  const body = new URLSearchParams(dragged.map((key) => ["line", key]));
  body.set("csrfmiddlewaretoken", bar.elements.csrfmiddlewaretoken.value);
  body.set("change", "put");
  body.set("destination", `${target.dataset.drop}:${target.dataset.line}`);
  changes.post(bar.action, body, "");
  bar.reset();
});

document.addEventListener("dragend", () => {
  dragged = [];
  aimAt(null);
});
