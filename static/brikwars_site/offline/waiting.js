// What a stored copy and the page that lists them share. Both give way once the line is back.

// What the service worker has added to the page. It is missing if the server sent the page.
const stored = JSON.parse(document.getElementById("stored")?.textContent ?? "null");

function ageInWords(keptAt) {
  const words = new Intl.RelativeTimeFormat("en");
  const minutes = Math.floor((Date.now() - keptAt) / 60000);
  if (minutes < 1) return "a moment ago";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 48 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}

{
  const PAUSE_MS = 2000;

  async function isServerBack() {
    try {
      const signal = AbortSignal.timeout(stored.patience);
      return (await fetch(stored.healthAddress, { signal })).ok;
    } catch {
      return false;
    }
  }

  async function waitForTheLine() {
    const isLeaving = !document.hidden && (await isServerBack()) && reloadIfNothingIsLost();
    if (!isLeaving) setTimeout(waitForTheLine, PAUSE_MS);
  }

  if (stored) setTimeout(waitForTheLine, PAUSE_MS);
}
