// Taps wait in the browser's storage until the server has them, so a reload or a dropped
// connection loses none. Each has a key of its own, so one that is sent twice counts once.

const board = () => document.getElementById("board");
const prefix = `tap ${location.pathname} `;
const waitingKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).sort();
let sending = false;
let made = 0;

function showWaiting(failed) {
  const count = waitingKeys().length;
  const notice = document.getElementById("waiting");
  notice.hidden = !failed || !count;
  notice.firstChild.textContent = `No connection. ${count} ${count > 1 ? "taps" : "tap"} will be sent when it is back.`;
}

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

document.addEventListener("submit", (event) => {
  if (event.target !== board()) return;
  event.preventDefault();
  const order = `${Date.now()} ${String(made++).padStart(6, "0")}`;
  localStorage[`${prefix}${order} ${Math.random()}`] = event.submitter.value;
  sendWaiting();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-faces") document.getElementById("card").showModal();
});

setInterval(sendWaiting, 1500);
sendWaiting();
