// Sends the army page's changes one at a time, in order, each until the server has answered it.
// Each has a token of its own, so every click counts once, even if an answer is lost.
// They wait in the tab's storage, so a reload loses none.

const changes = (() => {
  const storageKey = `changes ${location.pathname}`;
  const waiting = JSON.parse(sessionStorage.getItem(storageKey)) ?? [];
  const noAnswer = [0, 502, 503, 504]; // The line is down, or a proxy found no server.
  const refresher = document.getElementById("refresher");
  let isSending = false;
  let afterwards = null; // What the player asked for while changes were waiting.

  const store = () => sessionStorage.setItem(storageKey, JSON.stringify(waiting));

  function add(form, button) {
    const url = button?.getAttribute("formaction") ?? form.action;
    post(url, new URLSearchParams(new FormData(form, button)), form.id);
  }

  function post(url, body, formId) {
    afterwards = null; // The player has gone on working here.
    if (waiting.length === 0) showFailure("refused change", "");
    body.set("once", randomToken());
    waiting.push({ url, body: body.toString(), formId });
    store();
    sendAll();
  }

  // Resolves to the server's reason if it refused the change, and else to "".
  async function deliver(change) {
    while (true) {
      try {
        await send(change.url, new URLSearchParams(change.body), AbortSignal.timeout(TIMEOUT_MS));
        return "";
      } catch (failure) {
        if (!noAnswer.includes(failure.status)) return failure.message;
        const cause = failure.status ? failure.message : "The server did not answer.";
        showFailure(
          "unsent change",
          `Not saved yet. ${cause} Your changes are still here, and will be sent again.`,
        );
        markFigures(refresher, "stale");
        afterwards = null; // It would come as a surprise by the time that the line is back.
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  async function sendAll() {
    if (isSending || waiting.length === 0) return;
    isSending = true;
    while (waiting.length > 0) {
      markFigures(refresher, "waiting");
      const refusal = await deliver(waiting[0]);
      const change = waiting.shift();
      store();
      showFailure("unsent change", "");
      if (refusal) afterwards = null; // The player stays, to see why.
      document.dispatchEvent(
        new CustomEvent("change:answered", { detail: { ...change, refusal } }),
      );
    }
    isSending = false;
    htmx.trigger(document.body, "changed");
    afterwards?.();
    afterwards = null;
  }

  document.addEventListener("DOMContentLoaded", sendAll);

  return {
    add,
    post,
    areWaiting: () => waiting.length > 0,
    whenSent: (action) => (afterwards = action),
  };
})();
