// The scripts, styles, fonts and pictures of the copies, each stored once for all of them.
// A script's or a style's address holds its hash, so a copy of any age gets its own.

const FILE_TIMEOUT_MS = 30000;
const filePatterns = SITE.filePatterns.map((pattern) => new RegExp(pattern));

const isFile = (path) => filePatterns.some((pattern) => pattern.test(path));
const versionOf = (address) => new URL(address, location).searchParams.get("v");
const isScriptOrStyle = (address) => /\.(js|css)\?v=/.test(address);
const storedFile = (address) => caches.match(address, { cacheName: "files", ignoreVary: true });

// The addresses of the files that some HTML or CSS names.
function filesNamedIn(text, base) {
  const addresses = new Set();
  for (const [, name] of text.matchAll(/(?:(?:src|href)="|url\(["']?)([\w/.?=-]+)/g)) {
    if (name.startsWith("//")) continue; // Another host's, or a player's text that is no address.
    const { pathname, search } = new URL(name, base);
    if (isFile(pathname)) addresses.add(pathname + search);
  }
  return [...addresses];
}

// Resolves to the file, fetched if it is not stored or may have changed, or to nothing.
async function obtainFile(address) {
  const held = await storedFile(address);
  if (held && (versionOf(address) || held.headers.get("Release") === SITE.release)) return held;
  try {
    const signal = AbortSignal.timeout(FILE_TIMEOUT_MS);
    const response = await fetch(address, { signal, cache: held ? "no-cache" : "default" });
    const content = await response.arrayBuffer();
    if (!response.ok || response.redirected || !(await isAsAddressed(content, address)))
      return held;
    const headers = {
      "Content-Type": response.headers.get("Content-Type"),
      "Content-Length": content.byteLength,
      "Content-Security-Policy": SITE.contentSecurityPolicy,
      Release: SITE.release,
    };
    return new Response(content, { headers });
  } catch {
    return held;
  }
}

// A server with a new release answers an old address with the new file.
async function isAsAddressed(content, address) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hex = [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(versionOf(address) ?? "");
}

async function storeFile(address, file) {
  const held = await storedFile(address);
  if (held?.headers.get("Release") === file.headers.get("Release")) return;
  await (await caches.open("files")).put(address, file);
}

// The files that a page names, and those that its styles do. `code` has its scripts and styles
// themselves, since it is not kept without them. Resolves to null if one cannot be had.
async function filesOf(html) {
  const addresses = new Set(filesNamedIn(html, location.origin));
  const needed = [...addresses].filter(isScriptOrStyle);
  const files = await Promise.all(needed.map(obtainFile));
  if (files.includes(undefined)) return null;
  const code = new Map(needed.map((address, index) => [address, files[index]]));
  for (const [address, file] of code) {
    if (!address.includes(".css")) continue;
    const named = filesNamedIn(await file.clone().text(), new URL(address, location));
    named.forEach((name) => addresses.add(name));
  }
  return { addresses: [...addresses], code };
}

// One at a time, to leave the line to the player. No page takes more than half of all the room.
async function storePictures(addresses) {
  let room = SITE.maxBytes / 2;
  const photosLast = (address) => !address.startsWith("/static/");
  for (const address of addresses.toSorted((a, b) => photosLast(a) - photosLast(b))) {
    const file = await obtainFile(address);
    room -= sizeOf(file);
    if (room < 0) return;
    if (file) await storeFile(address, file);
  }
}

const sizeOf = (file) => Number(file?.headers.get("Content-Length") ?? 0);

// Each stored file's size, by its address.
async function fileSizes() {
  const cache = await caches.open("files");
  const sizes = new Map();
  for (const request of await cache.keys()) {
    const { pathname, search } = new URL(request.url);
    sizes.set(pathname + search, sizeOf(await cache.match(request)));
  }
  return sizes;
}

async function dropFile(address) {
  await (await caches.open("files")).delete(address);
}
