// The service worker. `SITE` comes from `send_worker` on the server, which also loads the rest.
// A page always comes from the server if that answers. Forms, uploads, downloads and whatever a
// script fetches never pass through here.

const downloadPatterns = SITE.downloadPatterns.map((pattern) => new RegExp(pattern));

self.addEventListener("install", (event) => {
  self.skipWaiting(); // Copies bring their own scripts, so a new worker need not wait for old tabs.
  event.waitUntil(keepOfflinePage());
});

async function keepOfflinePage() {
  const response = await fetch(SITE.offlinePage);
  if (!response.ok) throw new Error("The offline page is missing, so this is tried again later.");
  const about = { keptAt: Date.now() };
  await keepCopy({ address: SITE.offlinePage, about, html: await response.text(), parts: {} });
}

self.addEventListener("fetch", (event) => {
  const { method, mode, destination, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== location.origin) return;
  if (isFile(pathname)) event.respondWith(answerForFile(event.request));
  else if (mode === "navigate" && destination === "document" && !isDownload(pathname))
    event.respondWith(answerForPage(event.request, pathname));
});

const isDownload = (path) => downloadPatterns.some((pattern) => pattern.test(path));

// Storage that fails must not stop what the server can send.
async function answerForFile(request) {
  return (await storedFile(request.url).catch(() => null)) ?? fetch(request);
}

async function answerForPage(request, address) {
  const hasCopy = () => read("labels", address).catch(() => null);
  const response = await fetchPage(request, hasCopy);
  if (response && !NO_SERVER.includes(response.status)) return response;
  // Where a browser offers it, this checks the copies once it is online, even with the site closed.
  self.registration.sync?.register("check").catch(() => {});
  const forCopy = { patience: PATIENCE_MS, downloadPatterns: SITE.downloadPatterns };
  const copy = address !== SITE.offlinePage && (await copyAsPage(address, forCopy));
  if (copy) return copy;
  if (response) return response; // Its own words say more than ours could.
  const forList = { patience: LONG_PATIENCE_MS, labels: await allLabels() };
  return (await copyAsPage(SITE.offlinePage, forList)) ?? Response.error();
}

// A page sends a copy of itself, or "check" when it is opened, shown again or back online.
self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "check" ? check().catch(() => {}) : keep(event.data));
});

self.addEventListener("sync", (event) => event.waitUntil(check()));

async function check() {
  await dropClosedCopies();
  await tidyUp();
}

async function keep(message) {
  const isNew = !(await read("labels", message.address));
  try {
    await keepCopy(message);
  } finally {
    await tidyUp();
  }
  if (isNew) await check().catch(() => {}); // It learns its library, or that it is in the bin.
}
