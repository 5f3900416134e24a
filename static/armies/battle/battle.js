// Taps wait in the browser's storage until the server has them, so a reload or a dropped
// connection loses none. Each has a key of its own, so one that is sent twice counts once.

const board = () => document.getElementById("board");
const notice = document.getElementById("waiting");
const NOTHING = "undo:0:0:0::0";
const prefix = `tap ${location.pathname} `;
const waitingKeys = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort();
let sending = false;
let made = 0;

// The taps that the server has not got yet, and that no Undo since has taken back.
function openTaps() {
  const waiting = waitingKeys().map((key) => ({ key, ...JSON.parse(localStorage[key]) }));
  const undone = new Set(waiting.map(({ undoes }) => undoes));
  return waiting.filter(({ key, tap, undoes }) => !undoes && !undone.has(key + tap));
}

const endsTurn = (tap) => tap.startsWith("end-turn");

// Only the server plays taps, so meanwhile each button counts its own.
function markButtons(taps) {
  for (const button of board().querySelectorAll("button[name=tap]")) {
    const count = taps.filter(({ tap }) =>
      endsTurn(tap) ? endsTurn(button.value) : tap === button.value,
    ).length;
    if (count) button.dataset.waiting = count;
    else delete button.dataset.waiting;
  }
}

function showWaiting(offline) {
  const taps = offline ? openTaps() : [];
  const count = taps.length;
  markButtons(taps);
  const kept = count
    ? `${count} ${count > 1 ? "taps" : "tap"} will be sent`
    : "Your taps will be sent";
  notice.hidden = !offline;
  notice.firstChild.textContent = `No connection. ${kept} when it is back.`;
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
  const body = new URLSearchParams({
    csrfmiddlewaretoken,
    once: key,
    ...JSON.parse(localStorage[key]),
  });
  const options = {
    method: "POST",
    body,
    headers: { "HX-Request": "true" },
    signal: AbortSignal.timeout(8000),
  };
  const response = await fetch(board().action, options);
  if (response.status >= 500 || response.status === 403) throw new Error();
  if (!response.ok) showFailure(notice, await response.text());
  else showFailure(notice, "");
  localStorage.removeItem(key);
}

async function sendWaiting() {
  if (sending || !waitingKeys().length) return;
  sending = true;
  const slow = setTimeout(showWaiting, 1200, true); // Bad Wi-Fi hangs rather than fails.
  try {
    for (let key; (key = waitingKeys()[0]);) await deliver(key);
    showWaiting(false);
    htmx.trigger(document.body, "changed");
  } catch {
    showWaiting(true);
  }
  clearTimeout(slow);
  sending = false;
}

// The board is behind the waiting taps, so Undo and End turn cannot go by what it shows.
// While connected, though, a second press before the board has caught up is only impatience.
function nextUndo(taps, shown) {
  const last = taps.findLast(({ tap }) => !tap.startsWith("undo"));
  if (last) return { tap: NOTHING, undoes: last.key + last.tap };
  if (notice.hidden) return { tap: shown };
  const logged = [...board().querySelectorAll("#log button")];
  return {
    tap: logged.find(({ value }) => !taps.some(({ tap }) => tap === value))?.value ?? NOTHING,
  };
}

function nextEndTurn(taps, shown) {
  const turnOf = (tap) => Number(tap.split(":").at(-1));
  let turn = turnOf(shown);
  for (const { tap } of taps) {
    if (endsTurn(tap) && !notice.hidden) turn = turnOf(tap) + 1;
    if (board().querySelector(`[data-ends-turn][value="${tap}"]`)) turn -= 1;
  }
  return { tap: shown.replace(/\d+$/, turn) };
}

function meantBy({ id, value }) {
  if (id === "undo") return nextUndo(openTaps(), value);
  return endsTurn(value) ? nextEndTurn(openTaps(), value) : { tap: value };
}

document.addEventListener("submit", (event) => {
  if (event.target !== board()) return;
  event.preventDefault();
  const tap = meantBy(event.submitter);
  if (tap.tap === NOTHING && !tap.undoes) return;
  const order = `${Date.now()} ${String(made++).padStart(6, "0")}`;
  localStorage[`${prefix}${order} ${Math.random()}`] = JSON.stringify(tap);
  showWaiting(!notice.hidden);
  sendWaiting();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "card-faces") document.getElementById("card").showModal();
});

setInterval(sendWaiting, 1500);
sendWaiting();
