// "What we found": has the server draw its pictures in turns, turn them, and measure on them.
// The editor shows the same form in a dialog, so it may come and go.

{
  const REFUSALS_THAT_PASS = [0, 429, 502, 503, 504];
  let isDrawing = false;
  let isAddWaiting = false;
  let lastPress = Promise.resolve();

  function refresh() {
    const found = document.getElementById("found");
    if (found) htmx.trigger(found, "refresh");
  }

  async function drawIfNeeded() {
    const progress = document.querySelector("#found [data-draw]");
    if (!progress || isDrawing) return;
    isDrawing = true;
    const body = new FormData();
    body.set("csrfmiddlewaretoken", progress.closest("form").elements.csrfmiddlewaretoken.value);
    try {
      await send(progress.dataset.draw, body);
      showFailure("drawing", "");
      refresh();
    } catch (failure) {
      showFailure("drawing", failure.message);
      if (REFUSALS_THAT_PASS.includes(failure.status)) setTimeout(drawIfNeeded, RETRY_MS);
    }
    isDrawing = false;
  }

  async function sendPress(url, body) {
    try {
      await send(url, body);
      showFailure("picture", "");
    } catch (failure) {
      showFailure("picture", failure.message);
    }
    refresh();
  }

  // Presses go one after another, and no refresh cancels one.
  document.addEventListener("submit", (event) => {
    const pressed = event.submitter;
    if (!pressed?.matches("#found :is([name=turn], [name=unpin], [type=image])")) return;
    event.preventDefault();
    const url = event.target.action;
    const body = new FormData(event.target, pressed);
    body.set("shown_width", pressed.offsetWidth);
    lastPress = lastPress.then(() => sendPress(url, body));
  });

  // Each early press would have the server draw the same pictures once more.
  document.addEventListener("submit", (event) => {
    if (!event.submitter?.matches("#add[data-waits]")) return;
    event.preventDefault();
    isAddWaiting = true;
    addWhenDrawn();
  });

  function addWhenDrawn() {
    if (!isAddWaiting) return;
    const button = document.getElementById("add");
    if (button.matches("[data-waits]")) {
      button.textContent = "Drawing first…";
    } else {
      isAddWaiting = false;
      button.click();
    }
  }

  // Cancel must not be overtaken.
  document.addEventListener("submit", (event) => {
    if (event.submitter?.name === "cancel") isAddWaiting = false;
  });

  // Enter would load the page anew, at its top and with its folds closed.
  document.addEventListener("submit", (event) => {
    if (event.submitter?.id !== "on-enter") return;
    event.preventDefault();
    refresh();
  });

  // A Size that was typed would win over the rounding that is chosen now.
  document.addEventListener("click", ({ target }) => {
    if (!target.matches("#found .size [type=radio]")) return;
    target.closest(".size").querySelector(".typed").value = "";
  });

  document.addEventListener("htmx:afterSettle", addWhenDrawn);
  document.addEventListener("htmx:afterSettle", drawIfNeeded);
  document.addEventListener("DOMContentLoaded", drawIfNeeded);
}
