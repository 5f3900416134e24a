// Keeps what is typed in the page's `data-draft` form. Back and reload bring it back at once.
//
// A draft holds the fields that were changed, so the others show what is saved now. With
// `data-draft="whole"` it holds every field, because the editor's rows only make sense together.
//
// In a form that saves (it has a #draft notice), a draft outlives its tab, and a later visit to
// the same address is offered it.

const draft = (() => {
  const KEPT_FOR_MS = 14 * 24 * 60 * 60 * 1000;
  const form = document.querySelector("[data-draft]");
  const notice = document.getElementById("draft");
  const storage = notice ? localStorage : sessionStorage;
  const isWhole = form.dataset.draft === "whole";
  let ownKey = history.state?.draft ?? newKey();
  let shownKey; // That of the draft that the notice is about.
  let asOpened; // The values that the page came with.

  function keyPrefix() {
    return `draft ${location.pathname}${location.search} `;
  }

  function newKey() {
    return keyPrefix() + randomToken();
  }

  function read(key) {
    return JSON.parse(storage.getItem(key));
  }

  function keysStartingWith(start) {
    return Object.keys(storage).filter((key) => key.startsWith(start));
  }

  const isTick = (control) => ["checkbox", "radio"].includes(control.type);
  const nameOf = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);
  const valueOf = (control) => (isTick(control) ? control.checked : control.value);

  function isKept(control) {
    if (control.type === "hidden") return isWhole && control.name !== "csrfmiddlewaretoken";
    return control.type !== "file";
  }

  function controls() {
    return [...form.querySelectorAll(":is(input, select, textarea)[name]")].filter(isKept);
  }

  function currentValues() {
    return Object.fromEntries(controls().map((control) => [nameOf(control), valueOf(control)]));
  }

  function isUnsaved() {
    return JSON.stringify(currentValues()) !== JSON.stringify(asOpened);
  }

  function keep() {
    storage.removeItem(ownKey);
    // Back then starts at the top, where the notice says that the form is not saved.
    if (notice) history.scrollRestoration = isUnsaved() ? "manual" : "auto";
    if (!isUnsaved()) return;
    const kept = { time: Date.now(), values: {}, replaced: {} };
    for (const [name, value] of Object.entries(currentValues())) {
      const isChanged = value !== asOpened[name];
      if (isWhole || isChanged) kept.values[name] = value;
      if (!isWhole && isChanged) kept.replaced[name] = asOpened[name];
    }
    try {
      storage.setItem(ownKey, JSON.stringify(kept));
    } catch {
      // The browser's storage is full. The form still works, and asks before it is left.
    }
  }

  // Whether a draft would hide something that was saved after it was typed.
  function isOvertaken({ values, replaced }) {
    const names = Object.keys(replaced);
    return names.some((name) => ![replaced[name], values[name]].includes(asOpened[name]));
  }

  function fillIn(values) {
    form.dispatchEvent(new CustomEvent("draft:restoring", { detail: Object.keys(values) }));
    for (const control of controls()) {
      const value = values[nameOf(control)];
      if (value === undefined || value === valueOf(control)) continue;
      if (isTick(control)) control.checked = value;
      else control.value = value;
      control.closest("details")?.setAttribute("open", "");
    }
    form.dispatchEvent(new Event("input", { bubbles: true }));
    if (notice && isUnsaved()) showNotice(ownKey, "restored");
  }

  function acceptOffer(key) {
    const offered = read(key);
    if (!offered) return; // Another tab has taken it.
    const typedSince = currentValues();
    // With that visit's token, a save would revise whatever that visit has saved.
    delete offered.values.once;
    storage.removeItem(key);
    fillIn(offered.values);
    offerUndo("Restored the draft.", () => {
      storage.setItem(key, JSON.stringify(offered));
      fillIn(typedSince);
      showNotice(key, "offered");
    });
  }

  function showNotice(key, state) {
    const shown = read(key);
    if (!shown) return;
    shownKey = key;
    notice.dataset.state = state;
    notice.querySelector("time").textContent = localTime(shown.time);
    notice.querySelector("bdi").textContent = shown.values.name ? `“${shown.values.name}”` : "";
    notice.querySelector(".overtaken").hidden = !isOvertaken(shown);
    notice.hidden = false;
  }

  function offerLatest() {
    const others = keysStartingWith(keyPrefix()).filter((key) => key !== ownKey);
    const [latest] = others.sort((one, other) => read(other).time - read(one).time);
    if (latest) showNotice(latest, "offered");
  }

  function markHistory() {
    history.replaceState({ draft: ownKey }, "");
  }

  // Afterwards the form counts as saved. Its address may have changed with the save.
  function startAfresh() {
    storage.removeItem(ownKey);
    asOpened = currentValues();
    ownKey = newKey();
    markHistory();
  }

  notice?.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    notice.hidden = true;
    if (target.value === "restore") {
      acceptOffer(shownKey);
    } else if (shownKey === ownKey) {
      startAfresh();
      location.reload();
    } else {
      storage.removeItem(shownKey);
      offerLatest();
    }
  });

  function start() {
    for (const key of keysStartingWith("draft ")) {
      if (Date.now() - read(key).time > KEPT_FOR_MS) storage.removeItem(key);
    }
    asOpened = currentValues();
    form.addEventListener("input", keep);
    const own = read(ownKey);
    const hidesASave = own && notice && isOvertaken(own);
    if ("posted" in document.body.dataset) {
      asOpened = {}; // A refused form came back as it was typed, so none of it is saved.
      keep();
    } else if (own && !hidesASave) {
      fillIn(own.values);
    } else if (notice) {
      ownKey = newKey();
      markHistory();
      offerLatest();
    }
  }

  markHistory();
  // A link within the page makes a new step in the history, which must lead to the same draft.
  window.addEventListener("hashchange", markHistory);
  document.addEventListener("DOMContentLoaded", start);

  return { currentValues, isUnsaved, startAfresh };
})();

// A toast that takes back a change to a form, which the server has not heard of yet.
function offerUndo(words, undo) {
  const toast = document.createElement("div");
  const button = document.createElement("button");
  toast.className = "toast";
  button.className = "button small primary";
  button.textContent = "Undo";
  button.addEventListener("click", () => {
    toast.remove();
    undo();
  });
  toast.append(words, button);
  document.getElementById("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), 20000);
}
