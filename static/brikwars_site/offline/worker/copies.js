// The copies of pages. Each is a text, and a small label that says what it is and what it needs.

const CHECK_TIMEOUT_MS = 10000;

// Two releases' workers may run at once.
const oneAtATime = (change) => navigator.locks.request("copies", change);

async function read(cacheName, address) {
  return (await caches.match(address, { cacheName }))?.json();
}

async function write(cacheName, address, value) {
  await (await caches.open(cacheName)).put(address, new Response(JSON.stringify(value)));
}

async function dropCopy(address) {
  await (await caches.open("labels")).delete(address);
  await (await caches.open("texts")).delete(address);
}

// Those of the player's pages, the newest first.
async function allLabels() {
  const responses = await (await caches.open("labels")).matchAll();
  const labels = await Promise.all(responses.map((response) => response.json()));
  const ofPlayer = labels.filter(({ address }) => address !== SITE.offlinePage);
  return ofPlayer.sort((a, b) => b.about.keptAt - a.about.keptAt);
}

// `html` is missing if a copy has only got newer parts.
async function keepCopy({ address, about, html, parts }) {
  const earlier = html ? null : await read("texts", address);
  if (!html && !earlier) return;
  const text = { html: html ?? earlier.html, parts: { ...earlier?.parts, ...parts } };
  const whole = [text.html, ...Object.values(text.parts)].join("");
  const files = await filesOf(whole);
  if (!files) return;
  await oneAtATime(async () => {
    const old = await read("labels", address);
    if (old?.about.keptAt > about.keptAt) return; // It was overtaken while it got its files.
    for (const [name, file] of files.code) await storeFile(name, file);
    await write("texts", address, text);
    const size = new Blob([whole]).size;
    const library = old?.library;
    await write("labels", address, { address, about, size, library, files: files.addresses });
  });
  await storePictures(files.addresses.filter((name) => !files.code.has(name)));
}

// Drops the oldest copies that are over the limits, and every file that no copy needs.
function tidyUp() {
  return oneAtATime(async () => {
    const sizes = await fileSizes();
    const needed = new Set((await read("labels", SITE.offlinePage))?.files);
    let bytes = [...needed].reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0);
    for (const [place, label] of (await allLabels()).entries()) {
      const added = label.files.filter((name) => !needed.has(name));
      bytes += added.reduce((sum, name) => sum + (sizes.get(name) ?? 0), label.size);
      if (place >= SITE.maxCopies || bytes > SITE.maxBytes) await dropCopy(label.address);
      else added.forEach((name) => needed.add(name));
    }
    for (const name of sizes.keys()) {
      if (!needed.has(name)) await dropFile(name);
    }
  });
}

// Drops what the server no longer lets this device read, and all that it opened in another library.
// Throws if the server does not answer.
async function dropClosedCopies() {
  const asked = await allLabels();
  if (asked.length === 0) return;
  const response = await fetch(SITE.checkAddress, {
    method: "POST",
    body: new URLSearchParams(asked.map(({ address }) => ["address", address])),
    signal: AbortSignal.timeout(CHECK_TIMEOUT_MS),
  });
  const { closed, library } = await response.json();
  await oneAtATime(async () => {
    for (const { address } of asked) {
      const label = await read("labels", address);
      if (!label) continue;
      const isFromOtherLibrary = label.library && label.library !== library;
      if (closed.includes(address) || isFromOtherLibrary) await dropCopy(address);
      else if (label.library !== library) await write("labels", address, { ...label, library });
    }
  });
}

// Resolves to a copy as a page, with `extras` for its scripts, or to nothing if it is not whole.
async function copyAsPage(address, extras) {
  const label = await read("labels", address);
  const text = await read("texts", address);
  if (!label || !text) return;
  const code = await Promise.all(label.files.filter(isScriptOrStyle).map(storedFile));
  if (code.includes(undefined)) return;
  const facts = { about: label.about, parts: text.parts, healthAddress: SITE.healthAddress };
  const json = JSON.stringify({ ...facts, ...extras }).replaceAll("<", "\\u003c");
  const page = `${text.html}<script id="stored" type="application/json">${json}</script>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": SITE.contentSecurityPolicy,
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
  };
  return new Response(page, { headers });
}
