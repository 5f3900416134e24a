// Taps wait in the browser's storage until the server has them, so a reload or a dropped
// connection loses none. Each has a key of its own, so one that is sent twice counts once.

const NO_TAP = "undo:0:0:0::0"; // An Undo of tap number 0, which no tap has.
const TAP_TIMEOUT_MS = 8000;
const SLOW_MS = 1200;
const RESEND_MS = 1500;
const keyPrefix = `tap ${location.pathname} `;
const offlineNotice = document.getElementById("waiting");
const poller = document.getElementById("poller");
let isSending = false;
let tapsMade = 0;

// Each poll may replace the board, so it is looked up anew.
const board = () => document.getElementById("board");
const isOffline = () => !offlineNotice.hidden;
const endsTurn = (tap) => tap.startsWith("end-turn");

// In the order that they were made.
function waitingKeys() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix));
  return keys.sort();
}

function store(fields) {
  tapsMade += 1;
  const order = `${Date.now()} ${String(tapsMade).padStart(6, "0")}`;
  localStorage[`${keyPrefix}${order} ${Math.random()}`] = JSON.stringify(fields);
}

// How an Undo names a tap that is still waiting. `record_tap` on the server joins the same two.
function idOf({ key, tap }) {
  return key + tap;
}

// The taps that the server has not got yet, and that no Undo since has taken back.
function openTaps() {
  const waiting = waitingKeys().map((key) => ({ key, ...JSON.parse(localStorage[key]) }));
  const undone = new Set(waiting.map(({ undoes }) => undoes));
  return waiting.filter((made) => !made.undoes && !undone.has(idOf(made)));
}

function isFromButton(tap, button) {
  return endsTurn(tap) ? endsTurn(button.value) : tap === button.value;
}

// Only the server plays taps, so meanwhile each button counts its own.
function markButtons(taps) {
  for (const button of board().querySelectorAll("button[name=tap]")) {
    const count = taps.filter(({ tap }) => isFromButton(tap, button)).length;
    if (count) button.dataset.waiting = count;
    else delete button.dataset.waiting;
  }
}

function tapsInWords(count) {
  if (count === 0) return "Your taps";
  return count === 1 ? "1 tap" : `${count} taps`;
}

function showOffline() {
  const taps = openTaps();
  markButtons(taps);
  offlineNotice.hidden = false;
  const text = `No connection. ${tapsInWords(taps.length)} will be sent when it is back.`;
  offlineNotice.firstElementChild.textContent = text;
}

function showOnline() {
  markButtons([]);
  offlineNotice.hidden = true;
}

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  poller.addEventListener(name, (event) => {
    event.stopPropagation(); // The usual advice, to try again, would be wrong here.
    showOffline();
  });
}

poller.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful && waitingKeys().length === 0) showOnline();
});

// Throws if the tap should be sent again.
async function deliver(key) {
  const body = new URLSearchParams(JSON.parse(localStorage[key]));
  body.set("csrfmiddlewaretoken", board().elements.csrfmiddlewaretoken.value);
  body.set("once", key);
  try {
    await send(board().action, body, AbortSignal.timeout(TAP_TIMEOUT_MS));
    showFailure(offlineNotice, "");
  } catch (failure) {
    if ([0, 403].includes(failure.status) || failure.status >= 500) throw failure;
    showFailure(offlineNotice, failure.message);
  }
  localStorage.removeItem(key);
}

async function sendWaiting() {
  if (isSending || waitingKeys().length === 0) return;
  isSending = true;
  const slowTimer = setTimeout(showOffline, SLOW_MS); // Bad Wi-Fi hangs rather than fails.
  try {
    while (waitingKeys().length > 0) await deliver(waitingKeys()[0]);
    showOnline();
    htmx.trigger(document.body, "changed");
  } catch {
    showOffline();
  }
  clearTimeout(slowTimer);
  isSending = false;
}

// The board is behind the waiting taps, so Undo and End turn cannot go by what it shows.
// While connected, though, a second press before the board has caught up is only impatience.
function nextUndo(taps, shown) {
  const last = taps.findLast(({ tap }) => !tap.startsWith("undo"));
  if (last) return { tap: NO_TAP, undoes: idOf(last) };
  if (!isOffline()) return { tap: shown };
  const logged = [...board().querySelectorAll("#log button")].map((button) => button.value);
  const notYetUndone = logged.find((undo) => !taps.some(({ tap }) => tap === undo));
  return { tap: notYetUndone ?? NO_TAP };
}

// An End turn names the turn that it ends, as its last part.
function nextEndTurn(taps, shown) {
  const turnOf = (tap) => Number(tap.split(":").at(-1));
  let turn = turnOf(shown);
  for (const { tap } of taps) {
    if (endsTurn(tap) && isOffline()) turn = turnOf(tap) + 1;
    const undoesAnEndTurn = board().querySelector(`[data-ends-turn][value="${tap}"]`);
    if (undoesAnEndTurn) turn -= 1;
  }
  return { tap: shown.replace(/\d+$/, turn) };
}

function tapMeantBy(button) {
  if (button.id === "undo") return nextUndo(openTaps(), button.value);
  if (endsTurn(button.value)) return nextEndTurn(openTaps(), button.value);
  return { tap: button.value };
}

document.addEventListener("submit", (event) => {
  if (event.target !== board()) return;
  event.preventDefault();
  const meant = tapMeantBy(event.submitter);
  if (meant.tap === NO_TAP && !meant.undoes) return;
  store(meant);
  if (isOffline()) showOffline();
  sendWaiting();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-faces") document.getElementById("card").showModal();
});

setInterval(sendWaiting, RESEND_MS);
sendWaiting();
