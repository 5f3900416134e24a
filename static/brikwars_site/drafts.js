// Keeps what is typed in the page's `data-draft` form. Back and reload bring it back at once.
//
// A draft holds the fields that were changed, so the others show what is saved now. With
// `data-draft="whole"` it holds every field, because the unit editor's rows only make sense together.
//
// In a form that saves (it has a #draft notice), a draft outlives its tab, and a later visit to
// the same address is offered it.

const draft = (() => {
  const KEPT_FOR_MS = 14 * 24 * 60 * 60 * 1000;
  const form = document.querySelector("[data-draft]");
  const notice = document.getElementById("draft");
  const storage = notice ? localStorage : sessionStorage;
  const isWhole = form.dataset.draft === "whole";
  const prefix = `draft ${location.pathname}${location.search} `;
  const ownKey = history.state?.draft ?? prefix + randomToken();
  let asOpened;
  let shownKey;

  const isTick = (control) => ["checkbox", "radio"].includes(control.type);
  const nameOf = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);
  const valueOf = (control) => (isTick(control) ? control.checked : control.value);

  function controls() {
    const typedInto = [
      ...form.querySelectorAll(":is(input, select, textarea)[name]:not([type=file])"),
    ];
    return typedInto.filter((control) => control.name !== "csrfmiddlewaretoken");
  }

  function currentValues() {
    return Object.fromEntries(controls().map((control) => [nameOf(control), valueOf(control)]));
  }

  function isUnsaved() {
    return JSON.stringify(currentValues()) !== JSON.stringify(asOpened);
  }

  function keep() {
    if (!isUnsaved()) {
      storage.removeItem(ownKey);
      return;
    }
    const all = Object.entries(currentValues());
    const kept = all.filter(([name, value]) => isWhole || value !== asOpened[name]);
    try {
      storage.setItem(
        ownKey,
        JSON.stringify({ time: Date.now(), values: Object.fromEntries(kept) }),
      );
    } catch {
      storage.removeItem(ownKey); // The browser's storage is full, and an older draft would mislead.
    }
  }

  function restore(key) {
    const { values } = JSON.parse(storage.getItem(key));
    form.dispatchEvent(new CustomEvent("draft:restoring", { detail: Object.keys(values) }));
    for (const control of controls()) {
      const value = values[nameOf(control)];
      if (value === undefined || value === valueOf(control)) continue;
      control[isTick(control) ? "checked" : "value"] = value;
      control.closest("details")?.setAttribute("open", "");
    }
    storage.removeItem(key);
    form.dispatchEvent(new Event("input", { bubbles: true }));
    if (notice && isUnsaved()) showNotice(ownKey, "restored");
  }

  function showNotice(key, state) {
    shownKey = key;
    notice.dataset.state = state;
    notice.querySelector("time").textContent = localTime(timeOf(key));
    notice.hidden = false;
  }

  function timeOf(key) {
    return JSON.parse(storage.getItem(key))?.time ?? Date.now();
  }

  function keysStartingWith(start) {
    return Object.keys(storage).filter((key) => key.startsWith(start));
  }

  function offerLatest() {
    const others = keysStartingWith(prefix).filter((key) => key !== ownKey);
    const latest = others.sort((one, other) => timeOf(other) - timeOf(one))[0];
    if (latest) showNotice(latest, "offered");
  }

  // Afterwards the form counts as saved.
  function forget() {
    storage.removeItem(ownKey);
    asOpened = currentValues();
  }

  notice?.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    notice.hidden = true;
    if (target.value === "restore") {
      if (storage.getItem(shownKey)) restore(shownKey);
    } else if (shownKey === ownKey) {
      forget();
      location.reload();
    } else {
      storage.removeItem(shownKey);
      offerLatest();
    }
  });

  function start() {
    for (const key of keysStartingWith("draft ")) {
      if (Date.now() - timeOf(key) > KEPT_FOR_MS) storage.removeItem(key);
    }
    asOpened = currentValues();
    form.addEventListener("input", keep);
    if (storage.getItem(ownKey)) restore(ownKey);
    else if (notice) offerLatest();
  }

  // A link within the page makes a new step in the history, which must lead to the same draft.
  const markHistory = () => history.replaceState({ draft: ownKey }, "");
  markHistory();
  window.addEventListener("hashchange", markHistory);
  document.addEventListener("DOMContentLoaded", start);

  return { currentValues, isUnsaved, forget };
})();
