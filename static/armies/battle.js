// Taps wait in the browser's storage until the server has them, so a reload or a dropped
// connection loses none. Each has a key of its own, so one that is sent twice counts once.

const board = () => document.getElementById("board");
const prefix = `tap ${location.pathname} `;
const waitingKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).sort();
let sending = false;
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
  const body = new URLSearchParams({ csrfmiddlewaretoken, once: key, ...JSON.parse(localStorage[key]) });
  const options = { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(8000) };
  const response = await fetch(board().action, options);
  if (response.status >= 500 || response.status === 403) throw new Error();
  if (!response.ok) showFailure(await response.text());
  localStorage.removeItem(key);
}

async function sendWaiting() {
  if (sending || !waitingKeys().length) return;
  sending = true;
  try {
    for (let key; (key = waitingKeys()[0]); ) await deliver(key);
    showWaiting(false);
    htmx.trigger(document.body, "changed");
  } catch {
    showWaiting(true);
  }
  sending = false;
}

// The board does not show a waiting tap yet, but that is the one that Undo means.
function lastWaitingTap() {
  const waiting = waitingKeys().map((key) => ({ key, ...JSON.parse(localStorage[key]) }));
  const open = ({ key, tap }) => !tap.startsWith("undo") && !waiting.some(({ undoes }) => undoes === key + tap);
  const last = waiting.findLast(open);
  return last && { tap: "undo:0:0:0::0", undoes: last.key + last.tap };
}

document.addEventListener("submit", (event) => {
  if (event.target !== board()) return;
  event.preventDefault();
  const tap = { tap: event.submitter.value, ...(event.submitter.id === "undo" && lastWaitingTap()) };
  const order = `${Date.now()} ${String(made++).padStart(6, "0")}`;
  localStorage[`${prefix}${order} ${Math.random()}`] = JSON.stringify(tap);
  sendWaiting();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-faces") document.getElementById("card").showModal();
});

setInterval(sendWaiting, 1500);
sendWaiting();
