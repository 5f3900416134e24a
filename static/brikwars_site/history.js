// Back, forward and reload always show what the server holds now, with fresh tokens.
// Pages are sent with no-store, and this covers what browsers do in spite of that.

// A page from the back/forward cache may be out of date. It is not shown even for a moment.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) {
    document.documentElement.hidden = true;
    location.reload();
  }
});

// The answer to a form cannot be fetched again, so its place in the history becomes a plain visit.
if ("posted" in document.body.dataset) {
  history.replaceState(null, "", location.href);
}

// Browsers put old values back by position, under figures that were worked out for others.
// drafts.js does that job instead.
function stopBrowserRestoringForms() {
  for (const form of document.forms) {
    form.autocomplete = "off";
  }
}

stopBrowserRestoringForms();
document.addEventListener("htmx:afterSettle", stopBrowserRestoringForms);

function askBeforeLeaving(hasUnsavedWork) {
  const ask = (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  };
  window.addEventListener("beforeunload", ask);
  // Once the player has left, the reload above must not ask again.
  window.addEventListener("pagehide", () => window.removeEventListener("beforeunload", ask));
}

// Asks the guards above without troubling the player. Returns whether the page reloads.
function reloadIfNothingIsLost() {
  const isFree = window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  if (isFree) location.reload();
  return isFree;
}

// crypto.randomUUID() is missing over plain HTTP, as on a local network.
function randomToken() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
