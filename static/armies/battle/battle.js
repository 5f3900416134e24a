// Sends this phone's taps in order, each until it is answered, and fetches the board.

{
  const ANSWER_MS = 8000;
  const POLL_MS = 1500;
  const READING_MS = 6000; // A refusal stays at least this long, whatever is tapped next.
  const form = document.getElementById("taps");
  const refusedNotice = document.getElementById("refused");
  const refusalsSlot = `refusals ${location.pathname}`;
  const seen = () => Number(document.getElementById("seen").value);
  const troubles = { sending: null, polling: null }; // The latest failure of each.
  let isSending = false;
  let isPolling = false;
  let refusedAt = 0;

  // They outlast a reload, which a stored page makes by itself when the line is back.
  const refusals = () => JSON.parse(sessionStorage[refusalsSlot] ?? "[]");

  function setRefusals(lines) {
    sessionStorage[refusalsSlot] = JSON.stringify(lines);
    refusedAt = Date.now();
    show();
  }

  function refuse(made, reason) {
    tapQueue.remove(made);
    setRefusals([...refusals(), `Not counted: ${made.words ?? "an earlier tap"}. ${reason}`]);
  }

  function troubleInWords() {
    const trouble = troubles.polling ?? troubles.sending;
    if (!trouble) return "";
    if (trouble.status === 404) return trouble.message;
    const count = pending.count();
    const taps = ["Your taps", "1 tap"][count] ?? `${count} taps`;
    if (trouble.status === 0) return `No connection. ${taps} will be sent when it is back.`;
    const cause = trouble.status === 403 ? "Allow cookies for this site." : "The server failed.";
    return `${cause} ${taps} will be sent again.`;
  }

  // An unchanged notice is left alone, or a screen reader would read it again.
  function setNotice(notice, holder, text) {
    notice.hidden = !text;
    if (holder.textContent !== text) holder.textContent = text;
  }

  function show() {
    const waitingNotice = document.getElementById("waiting");
    tapQueue.dropShown(seen());
    pending.mark();
    setNotice(waitingNotice, waitingNotice, troubleInWords());
    setNotice(refusedNotice, refusedNotice.firstElementChild, refusals().join("\n"));
  }

  async function get(url) {
    let response;
    let text;
    try {
      const headers = { "HX-Request": "true" }; // So that a refusal comes as plain text.
      response = await fetch(url, { headers, signal: AbortSignal.timeout(ANSWER_MS) });
      text = await response.text();
    } catch {
      throw new RequestFailure(0);
    }
    if (response.ok) return { headers: response.headers, text };
    throw new RequestFailure(response.status, response.headers.get("Content-Type"), text);
  }

  // The page comes with a new cookie, and the token that goes with it.
  async function renewToken() {
    const { text } = await get(location.pathname);
    const page = new DOMParser().parseFromString(text, "text/html");
    const token = page.querySelector("[name=csrfmiddlewaretoken]");
    if (token) form.elements.csrfmiddlewaretoken.value = token.value;
  }

  async function post(made) {
    const body = new URLSearchParams(made);
    body.set("once", made.slot); // An older release's tap is known by this.
    body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
    const answer = await send(form.action, body, AbortSignal.timeout(ANSWER_MS));
    return JSON.parse(answer.text);
  }

  async function postWithGoodToken(made) {
    try {
      return await post(made);
    } catch (failure) {
      if (failure.status !== 403) throw failure;
      await renewToken();
      return post(made);
    }
  }

  // Throws if the tap should be sent again.
  async function deliver(made) {
    try {
      const answer = await postWithGoodToken(made);
      tapQueue.noteCounted(made, answer.own);
      if (answer.refusal) refuse(made, answer.refusal);
    } catch (failure) {
      if (![404, 413, 422].includes(failure.status)) throw failure;
      refuse(made, failure.message);
    }
  }

  async function sendUnsent() {
    if (isSending) return;
    isSending = true;
    try {
      while (tapQueue.unsent().length > 0) {
        await deliver(tapQueue.unsent()[0]);
        poll();
      }
      troubles.sending = null;
    } catch (failure) {
      troubles.sending = failure;
    }
    isSending = false;
    show();
  }

  function showBoard(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const board = page.getElementById("board");
    if (!board) throw new RequestFailure(0); // A Wi-Fi's sign-in page, perhaps.
    const callbacks = { beforeAttributeUpdated: (name) => name !== "open" }; // Folds stay open.
    Idiomorph.morph(document.getElementById("board"), board, { callbacks });
    htmx.process(document.getElementById("board"));
    document.dispatchEvent(new CustomEvent("board:changed"));
  }

  // The copy of this page that the phone keeps follows the board.
  function tellTheCopy({ headers, text }) {
    const detail = { id: "board", html: text, release: headers.get("Release") };
    document.dispatchEvent(new CustomEvent(text ? "copy:update" : "copy:confirm", { detail }));
  }

  async function poll() {
    if (isPolling) return;
    isPolling = true;
    let html = "";
    try {
      const answer = await get(`${document.getElementById("line").dataset.poll}?seen=${seen()}`);
      html = answer.text;
      if (html) showBoard(html);
      tellTheCopy(answer);
      troubles.polling = null;
    } catch (failure) {
      troubles.polling = failure;
      if (failure.status === 404) tapQueue.forgetOwn();
    }
    isPolling = false;
    show();
    const isBehind = tapQueue.all().some((made) => made.shownBy);
    if (html && isBehind && !troubles.polling) poll();
  }

  function catchUp() {
    sendUnsent();
    poll();
  }

  document.addEventListener("submit", (event) => {
    if (event.target !== form || event.submitter?.name !== "tap") return;
    const made = pending.meantBy(event.submitter);
    if (made) tapQueue.add(made); // Without storage this throws, and the form goes as it is.
    event.preventDefault();
    if (!made) setRefusals(["You have no tap to undo. The log can undo anyone’s."]);
    else if (Date.now() - refusedAt > READING_MS) setRefusals([]);
    show();
    sendUnsent();
  });

  refusedNotice.addEventListener("click", () => setRefusals([]));
  window.addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp(); // A page that is being left would not hear the answers.
  });
  setInterval(catchUp, POLL_MS);
  show();
  catchUp();
}
