// Tells a line that is down from a server that is slow. Bad Wi-Fi hangs rather than fails.

const DOUBT_AFTER_MS = 2000;
const PATIENCE_MS = 3000; // For the health check, if there is a copy to show.
const LONG_PATIENCE_MS = 10000; // If there is none.
const NO_SERVER = [502, 503, 504]; // A proxy has found none, or the database is down.

// Resolves to the server's answer, or to null if the line is down.
async function fetchPage(request, hasCopy) {
  const givingUp = new AbortController();
  const attempt = { isOver: false };
  watchLine(attempt, hasCopy).then(() => attempt.isOver || givingUp.abort());
  try {
    const response = await fetch(request, { signal: givingUp.signal, referrer: request.referrer });
    // The line may drop in the middle of a page too.
    if (response.headers.get("Content-Type")?.startsWith("text/html"))
      await response.clone().arrayBuffer();
    return response;
  } catch {
    return null;
  } finally {
    attempt.isOver = true;
  }
}

// Ends when the attempt does, or when even the health check gets no answer.
async function watchLine(attempt, hasCopy) {
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, DOUBT_AFTER_MS));
    if (attempt.isOver) return;
    const patience = (await hasCopy()) ? PATIENCE_MS : LONG_PATIENCE_MS;
    try {
      await fetch(SITE.healthAddress, { signal: AbortSignal.timeout(patience) });
    } catch {
      return;
    }
  }
}
