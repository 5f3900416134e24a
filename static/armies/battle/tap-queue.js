// Taps wait in the browser's storage until a board shows them, so a reload or a dropped
// connection loses none. Each has a key of its own, so one that is sent twice counts once.

const tapQueue = (() => {
  const prefix = `tap ${location.pathname} `;
  const ownSlot = `own taps ${location.pathname}`;

  // In the order that they were made. One that an older release stored has no key.
  function all() {
    const slots = Object.keys(localStorage).filter((slot) => slot.startsWith(prefix));
    return slots.sort().map((slot) => {
      const made = JSON.parse(localStorage[slot]);
      return { key: slot + made.tap, ...made, slot };
    });
  }

  // It goes last, even if the clock was put back.
  function add(made) {
    const lastTime = parseInt(all().at(-1)?.slot.slice(prefix.length)) || 0;
    const key = randomToken();
    const slot = `${prefix}${Math.max(Date.now(), lastTime + 1)} ${key}`;
    localStorage[slot] = JSON.stringify({ ...made, key });
  }

  // The server's list of what Undo can take back. A stored page may hold an older one than we do.
  function own() {
    const onPage = JSON.parse(document.getElementById("line").dataset.own);
    const stored = JSON.parse(localStorage[ownSlot] ?? "null");
    return stored?.seen > onPage.seen ? stored.taps : onPage.taps;
  }

  function noteCounted(made, ownNow) {
    localStorage[ownSlot] = JSON.stringify(ownNow);
    localStorage[made.slot] = JSON.stringify({ ...made, shownBy: ownNow.seen });
  }

  const forgetOwn = () => localStorage.removeItem(ownSlot);
  const remove = (made) => localStorage.removeItem(made.slot);
  const unsent = () => all().filter((made) => !made.shownBy);

  function dropShown(seen) {
    for (const made of all()) {
      if (made.shownBy <= seen) remove(made);
    }
  }

  return { all, add, own, noteCounted, forgetOwn, remove, unsent, dropShown };
})();
