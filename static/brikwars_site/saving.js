// Saves a long form without leaving it, so that a refusal or a failure loses nothing.

{
  const form = document.querySelector("[data-saves]");
  const refusal = document.getElementById("refusal");
  let isSaving = false;

  askBeforeLeaving(draft.isUnsaved);

  async function save(submitter) {
    const sent = JSON.stringify(draft.currentValues());
    const { headers } = await send(
      form.action,
      new FormData(form, submitter),
      AbortSignal.timeout(TIMEOUT_MS),
    );
    // On a slow line the player may have typed on. The server knows the form, and revises its save.
    if (JSON.stringify(draft.currentValues()) !== sent) return save(null);
    // Back then leads to what was saved, and not to an empty form for one more unit.
    history.replaceState(null, "", headers.get("Content-Location"));
    draft.startAfresh();
    location.assign(headers.get("HX-Redirect"));
  }

  function showRefusal(html) {
    refusal.innerHTML = html;
    showProblemsAtFields();
    refusal.firstElementChild.focus({ preventScroll: true });
    refusal.scrollIntoView({ block: "center" });
  }

  document.addEventListener("submit", async (event) => {
    if (event.target !== form || event.defaultPrevented) return;
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    form.ariaBusy = "true";
    showFailure(form, "");
    try {
      await save(event.submitter);
    } catch (failure) {
      const isRefusal =
        failure.type?.startsWith("text/html") && failure.body.includes("data-refusal");
      if (isRefusal) showRefusal(failure.body);
      else if (failure.status === 0) showFailure(form, `Perhaps not saved. ${failure.message}`);
      else showFailure(form, `Not saved. ${failure.message}`);
    }
    // Even after a save, since the player may stop the next page from loading.
    isSaving = false;
    form.ariaBusy = null;
  });

  // A link to a field or to the card adds no step to the history, so Back always leaves the form.
  form.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    const place = link && document.getElementById(link.hash.slice(1));
    if (!place) return;
    event.preventDefault();
    place.scrollIntoView();
    place.focus({ preventScroll: true });
  });

  form.addEventListener("input", ({ target }) =>
    dropFromRefusal((fieldId) => fieldId === target.id),
  );
}

// Takes the problems that are mended out of the refusal, and with the last one the refusal itself.
function dropFromRefusal(isMended) {
  const problems = [...document.querySelectorAll("#refusal [data-for]")];
  const mended = problems.filter((problem) => isMended(problem.dataset.for));
  if (mended.length === 0) return;
  for (const problem of mended) problem.closest("li").remove();
  if (mended.length === problems.length) document.getElementById("refusal").replaceChildren();
  showProblemsAtFields();
}

// Each problem that the page lists is shown under its own field too.
function showProblemsAtFields() {
  for (const error of document.querySelectorAll(".error[id^=field-]")) {
    const fieldId = error.id.replace(/-error$/, "");
    const problem = document.querySelector(`[data-for="${fieldId}"]`);
    const field = document.getElementById(fieldId);
    error.textContent = problem?.textContent ?? "";
    if (field) field.ariaInvalid = problem ? "true" : null;
  }
}
