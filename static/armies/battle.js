// Taps wait in the browser's storage until the server has them, so a reload or a dropped
// connection loses none. Each has a key of its own, so one that is sent twice counts once.

const board = () => document.getElementById("board");
const prefix = `tap ${location.pathname} `;
const waitingKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).sort();
let underWay = null;
let made = 0;

function showWaiting(offline) {
  const count = waitingKeys().length;
  const notice = document.getElementById("waiting");
  const kept = count ? `${count} ${count > 1 ? "taps" : "tap"} will be sent` : "Your taps will be sent";
  notice.hidden = !offline;
  notice.firstChild.textContent = `No connection. ${kept} when it is back: do not tap twice.`;
}

// The usual advice, to try again, would be wrong here.
const poller = document.getElementById("poller");
for (const name of ["htmx:sendError", "htmx:timeout"])
  poller.addEventListener(name, (event) => (event.stopPropagation(), showWaiting(true)));
poller.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful && !waitingKeys().length) showWaiting(false);
});

async function deliver(key) {
  const csrfmiddlewaretoken = board().elements.csrfmiddlewaretoken.value;
  const body = new URLSearchParams({ csrfmiddlewaretoken, once: key, tap: localStorage[key] });
  const options = { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(8000) };
  const response = await fetch(board().action, options);
  if (response.status >= 500 || response.status === 403) throw new Error();
  if (!response.ok) showFailure(await response.text());
  localStorage.removeItem(key);
}

async function sendWaiting() {
  if (underWay || !waitingKeys().length) return;
  try {
    while ((underWay = waitingKeys()[0])) await deliver(underWay);
    showWaiting(false);
    htmx.trigger(document.body, "changed");
  } catch {
    showWaiting(true);
  }
  underWay = null;
}

document.addEventListener("submit", (event) => {
  if (event.target !== board()) return;
  event.preventDefault();
  // The board does not show a waiting tap yet, but that is the one that Undo means.
  if (event.submitter.id === "undo" && waitingKeys().length) {
    const last = waitingKeys().pop();
    if (last !== underWay) localStorage.removeItem(last);
    return showWaiting(!document.getElementById("waiting").hidden);
  }
  const order = `${Date.now()} ${String(made++).padStart(6, "0")}`;
  localStorage[`${prefix}${order} ${Math.random()}`] = event.submitter.value;
  sendWaiting();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-faces") document.getElementById("card").showModal();
});

setInterval(sendWaiting, 1500);
sendWaiting();
