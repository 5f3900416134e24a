// The print page shows pictures of the real sheets, and draws them again when an option changes.

{
  const form = document.getElementById("print-form");
  const sheets = document.getElementById("sheets");
  const bar = document.getElementById("progress");
  const meter = bar.querySelector("progress");
  const caption = bar.querySelector("span");
  let latestRequest;

  function showProgress({ done, total }) {
    meter.max = total;
    meter.value = done;
    caption.textContent = `Drawing ${done} of ${total}…`;
  }

  function setBusy(isBusy) {
    meter.removeAttribute("value");
    caption.textContent = "Drawing the sheets…";
    bar.hidden = !isBusy;
    sheets.ariaBusy = isBusy ? "true" : null;
  }

  function noticeOf(text) {
    const notice = document.createElement("p");
    notice.className = "notice notice-warning";
    notice.role = "alert";
    notice.textContent = text;
    return notice;
  }

  async function showSheets(firstPage) {
    latestRequest?.abort();
    latestRequest = new AbortController();
    const { signal } = latestRequest;
    setBusy(true);
    try {
      const notice = await preparePrint(form, showProgress, signal);
      const body = new FormData(form);
      body.set("first", firstPage);
      const answer = await send(form.dataset.sheets, body, signal);
      sheets.innerHTML = answer.text;
      if (notice) sheets.prepend(noticeOf(notice));
      showFailure(sheets, "");
    } catch (failure) {
      if (signal.aborted) return;
      sheets.replaceChildren(noticeOf(failure.message));
      showFailure(sheets, failure.message); // On a phone the sheets are far below the options.
      if (failure.status === 0) retryLater(firstPage, signal);
    }
    setBusy(false);
  }

  function retryLater(firstPage, signal) {
    setTimeout(() => {
      if (!signal.aborted) showSheets(firstPage);
    }, RETRY_MS);
  }

  function tickEveryUnit(isTicked) {
    for (const box of form.querySelectorAll("[name=unit]")) box.checked = isTicked;
    form.dispatchEvent(new Event("input"));
  }

  form.addEventListener("change", () => showSheets(0));

  form.addEventListener("click", (event) => {
    const button = event.target.closest("[name=first], [data-tick]");
    if (!button) return;
    event.preventDefault();
    if (button.dataset.tick) tickEveryUnit(button.dataset.tick === "all");
    showSheets(button.value || 0);
  });

  // By then a draft has brought back the options that were chosen.
  window.addEventListener("load", () => {
    if (!form.querySelector(".when-asked")) showSheets(0);
  });
}
