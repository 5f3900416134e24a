// Has the server render a print job in short steps, to show progress, before its file is fetched.

// Resolves to the server's notice about the job, such as of characters that no font has.
async function preparePrint(form, showProgress, signal) {
  let doneBefore = -1;
  while (true) {
    const answer = await send(form.dataset.progress, new FormData(form), signal);
    const state = JSON.parse(answer.text);
    const isStuck = state.done <= doneBefore;
    if (state.done === state.total || isStuck) return state.notice;
    showProgress(state);
    doneBefore = state.done;
  }
}

async function download(form, button) {
  const label = button.lastChild;
  const words = label.textContent;
  button.ariaBusy = "true";
  label.textContent = " Making it…";
  try {
    const notice = await preparePrint(form, ({ done, total }) => {
      label.textContent = ` ${done} of ${total}`;
    });
    showFailure(form, notice);
    form.action = button.getAttribute("formaction") ?? form.action;
    form.submit();
  } catch (failure) {
    showFailure(form, failure.message);
  }
  button.ariaBusy = null;
  label.textContent = words;
}

document.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (!button?.matches("[data-download]")) return;
  event.preventDefault();
  if (!button.ariaBusy) download(event.target, button);
});

// The choice of paper is remembered at once, even if nothing is printed.
document.addEventListener("change", ({ target }) => {
  if (target.name !== "paper") return;
  document.cookie = `brikwars_paper=${target.value};path=/;max-age=31536000;samesite=lax`;
});
