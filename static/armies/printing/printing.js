// Has the server render a print job in short steps, to show progress, before it is fetched.

async function prepare(form, showProgress, signal) {
  for (let before = -1; ;) {
    const answer = await send(form.dataset.progress, new FormData(form), signal);
    const state = JSON.parse(answer.text);
    if (state.done === state.total || state.done <= before) return state.notice;
    showProgress(state);
    before = state.done;
  }
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (!button?.matches("[data-download]")) return;
  event.preventDefault();
  if (button.ariaBusy) return;
  const label = button.lastChild;
  const words = label.textContent;
  [button.ariaBusy, label.textContent] = ["true", " Making it…"];
  try {
    showFailure(
      form,
      await prepare(form, ({ done, total }) => (label.textContent = ` ${done} of ${total}`)),
    );
    form.action = button.getAttribute("formaction") ?? form.action;
    form.submit();
  } catch (failure) {
    showFailure(form, failure.message);
  }
  [button.ariaBusy, label.textContent] = [null, words];
});

{
  const form = document.getElementById("print-form");
  const sheets = document.getElementById("sheets");
  const bar = document.getElementById("progress");
  let running;

  function showProgress({ done, total }) {
    Object.assign(bar.querySelector("progress"), { value: done, max: total });
    bar.querySelector("span").textContent = `Drawing ${done} of ${total}…`;
  }

  async function showSheets(first = 0) {
    running?.abort();
    const { signal } = (running = new AbortController());
    bar.querySelector("progress").removeAttribute("value");
    bar.querySelector("span").textContent = "Drawing the sheets…";
    bar.hidden = false;
    sheets.ariaBusy = "true";
    try {
      const notice = await prepare(form, showProgress, signal);
      const body = new FormData(form);
      body.set("first", first);
      sheets.innerHTML = (await send(form.dataset.sheets, body, signal)).text;
      showFailure(sheets, "");
      if (notice) sheets.prepend(noticeOf(notice));
    } catch (failure) {
      if (signal.aborted) return;
      sheets.replaceChildren(noticeOf(failure.message));
      showFailure(sheets, failure.message); // On a phone the sheets are far below the options.
    }
    bar.hidden = true;
    sheets.ariaBusy = null;
  }

  function noticeOf(textContent) {
    const properties = { textContent, className: "notice notice-warning", role: "alert" };
    return Object.assign(document.createElement("p"), properties);
  }

  form?.addEventListener("change", () => showSheets());
  form?.addEventListener("click", (event) => {
    const button = event.target.closest("[name=first], [data-tick]");
    if (!button) return;
    event.preventDefault();
    if (button.dataset.tick) {
      for (const box of form.querySelectorAll("[name=unit]"))
        box.checked = button.dataset.tick === "all";
      form.dispatchEvent(new Event("input"));
    }
    showSheets(button.value || 0);
  });
  // By then a draft has brought back the options that were chosen.
  window.addEventListener("load", () => {
    if (form && !form.querySelector(".when-asked")) showSheets();
  });
}

document.addEventListener("change", ({ target }) => {
  if (target.name === "paper")
    document.cookie = `brikwars_paper=${target.value};path=/;max-age=31536000;samesite=lax`;
});
