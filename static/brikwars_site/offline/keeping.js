// Hands this page to the service worker as the server sent it, with each part that is sent anew.

{
  const CONFIRM_MS = 30000;
  const CHECK_MS = 60000;
  const { subject, release } = document.currentScript.dataset;
  const html = pageAsCopy();
  const parts = {};
  let keptAt = 0;

  // Nothing, if this is a copy already.
  function pageAsCopy() {
    const extras = document.getElementById("for-the-copy");
    if (!extras) return null;
    const page = document.documentElement.outerHTML;
    return `<!DOCTYPE html>${page.replace(extras.outerHTML, extras.innerHTML)}`;
  }

  function keep() {
    keptAt = Date.now();
    const tab = document.querySelector(".tabs [aria-current]")?.textContent;
    const about = { title: document.title, subject, tab, keptAt };
    tellWorker({ address: location.pathname, about, html, parts });
  }

  // A part is the server's HTML for the element with that id. Without one, nothing has changed.
  // A page that stays open must not go on with a new release's parts under its old scripts.
  function takeNews({ id, html: part, release: latest }) {
    if (latest && latest !== release) {
      reloadIfNothingIsLost();
    } else if (part || Date.now() - keptAt > CONFIRM_MS) {
      if (part) parts[id] = part;
      keep();
    }
  }

  if (html) document.addEventListener("DOMContentLoaded", keep);
  // A line can come back without any event to say so.
  setInterval(() => document.hidden || tellWorker("check"), CHECK_MS);
  for (const name of ["copy:update", "copy:confirm"]) {
    document.addEventListener(name, ({ detail }) => takeNews(detail ?? {}));
  }
  document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
    const getsAPart = target.matches("[hx-get]:is([hx-swap=morph], [hx-swap=outerHTML])");
    if (!getsAPart || !detail.successful) return;
    const release = detail.xhr.getResponseHeader("Release");
    takeNews({ id: detail.target.id, html: detail.xhr.response, release });
  });
}
