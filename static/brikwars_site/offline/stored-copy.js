// Runs first on a page that came from the phone's own storage. It brings the page up to date with
// its latest parts, says how old it is, and stops all that needs the server.
// What works without one, as the tracker's taps do, is inside an element with `data-works-offline`.

{
  const needsServer = (element) => !element.closest("[data-works-offline], [method=dialog]");

  function swapInParts() {
    for (const [id, html] of Object.entries(stored.parts)) {
      const part = document.createElement("template");
      part.innerHTML = html;
      document.getElementById(id)?.replaceWith(part.content.getElementById(id));
    }
    document.title = stored.about.title;
  }

  function showAge() {
    const bar = document.createElement("p");
    const age = document.createElement("b");
    const takesTaps = document.querySelector("[data-works-offline]");
    const limits = takesTaps ? "" : " Editing and downloads need the server.";
    const update = () => (age.textContent = `Copy from ${ageInWords(stored.about.keptAt)}.`);
    update();
    setInterval(update, 20000);
    age.title = new Date(stored.about.keptAt).toLocaleString();
    bar.id = "stored-copy";
    bar.append("No connection. ", age, limits);
    document.getElementById("main").prepend(bar);
  }

  // Buttons stay within reach, so that pressing one says why nothing happens.
  function lockControls() {
    const controls = document.querySelectorAll("input, select, textarea, button");
    for (const control of controls) {
      if (!control.form || !needsServer(control) || !needsServer(control.form)) continue;
      if (control.matches("button")) control.ariaDisabled = "true";
      else if (["text", "textarea"].includes(control.type)) control.readOnly = true;
      else control.disabled = true;
    }
  }

  function refuse(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
    showFailure("stored copy", "That needs the server, and there is no connection.");
  }

  swapInParts();
  document.getElementById("toasts")?.replaceChildren(); // They were shown when they were news.
  showAge();
  lockControls();

  for (const name of ["submit", "dragstart"]) {
    const stop = (event) => event.target.closest && needsServer(event.target) && refuse(event);
    window.addEventListener(name, stop, { capture: true });
  }

  // Any other link leads to a copy or to the list of copies. A download would show an error page.
  document.addEventListener("click", (event) => {
    const path = event.target.closest("a[href]")?.pathname ?? "";
    if (stored.downloadPatterns.some((pattern) => path.match(pattern))) refuse(event);
  });

  document.addEventListener("htmx:confirm", (event) => {
    if (!needsServer(event.target)) return;
    // A page that only refreshes itself has nothing to complain of.
    if (navigator.userActivation?.isActive) refuse(event);
    else event.preventDefault();
  });
}
