// A digital model as the design's picture and measure. A dialog shows what is in it.

const digitalModel = (() => {
  const dialog = document.getElementById("model-dialog");
  const contents = dialog.firstElementChild;
  const failureNotice = document.getElementById("failure");
  const placeOfNotice = failureNotice.parentElement;
  const endings = dialog.dataset.endings.split(",");
  const scriptFetches = new Map(); // By address, so that no script runs twice.

  function isOne(file) {
    return endings.some((ending) => file.name.toLowerCase().endsWith(ending));
  }

  function fetchScript(url) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = url;
      script.addEventListener("load", resolve);
      script.addEventListener("error", () => {
        scriptFetches.delete(url); // The next model tries again.
        reject(new RequestFailure(0));
      });
      document.head.append(script);
    });
  }

  // The dialog needs them, in this order, before it is shown.
  async function fetchScripts() {
    for (const script of document.getElementById("model-scripts").content.children) {
      const url = script.getAttribute("src");
      if (!scriptFetches.has(url)) scriptFetches.set(url, fetchScript(url));
      await scriptFetches.get(url);
    }
  }

  function show(html) {
    dialog.append(failureNotice); // All that is outside an open dialog is behind it.
    dialog.showModal();
    htmx.swap(contents, html, { swapStyle: "innerHTML" });
  }

  function setValue(name, value) {
    for (const field of editor.querySelectorAll(`[name="${name}"]`)) {
      if (field.type === "radio") field.checked = field.value === value;
      else field.value = value;
    }
  }

  // It gives the values that they had before.
  function fillIn(values) {
    const before = {};
    for (const [name, value] of Object.entries(values)) {
      before[name] = editor.elements[name].value;
      setValue(name, value);
    }
    announceChange(editor);
    return before;
  }

  function use(values) {
    if (editor.elements.name.value.trim()) delete values.name;
    const before = fillIn(values);
    dialog.close();
    offerUndo("Taken from the model.", () => fillIn(before));
  }

  dialog.addEventListener("submit", async (event) => {
    const button = event.submitter;
    if (button?.name !== "use") return;
    event.preventDefault();
    try {
      const { text } = await send(event.target.action, new FormData(event.target, button));
      if (dialog.open) use(JSON.parse(text));
    } catch (failure) {
      showFailure(dialog, failure.message);
    }
  });

  dialog.addEventListener("close", () => {
    contents.replaceChildren();
    for (const source of [dialog, "drawing", "picture"]) showFailure(source, "");
    placeOfNotice.append(failureNotice);
  });

  return { isOne, fetchScripts, show, uploadUrl: dialog.dataset.upload };
})();
