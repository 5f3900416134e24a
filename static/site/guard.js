// Keeps a long form's input safe: leaving asks first, and a failed save stays on the page.

{
  const form = document.querySelector("[data-guarded]");
  let unsaved = "unsaved" in form.dataset;
  let saving = false;

  form.addEventListener("input", () => (unsaved = true));
  window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  // The browser's own submit leaves the page even if it fails. So a script sends the form first,
  // and the browser sends it again only to fetch the answer: the server acts on it once.
  async function save(submitter) {
    const options = { method: "POST", redirect: "manual", signal: AbortSignal.timeout(30000) };
    const body = new FormData(form, submitter);
    const response = await fetch(form.action, { ...options, body }).catch(() => null);
    if (!response) return showFailure(NO_ANSWER);
    if (![0, 200, 409, 413, 422, 429].includes(response.status))
      return showFailure(`Not saved (${response.status}). What you typed is still here: try again.`);
    unsaved = false;
    if (submitter?.name) form.append(Object.assign(document.createElement("input"), { type: "hidden", name: submitter.name, value: submitter.value }));
    form.submit();
  }

  document.addEventListener("submit", async (event) => {
    if (event.target !== form || event.defaultPrevented) return;
    event.preventDefault();
    if (saving) return;
    saving = true;
    await save(event.submitter);
    saving = false;
  });
}
