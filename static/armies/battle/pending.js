// Shows taps that the board does not hold yet, and says what a press means on top of those.
// Only the server plays taps: these are marks, and words that it has sent.

const pending = (() => {
  const NO_TAP = "undo:0:0:0::0"; // An Undo of tap number 0, which no tap has.
  const byId = (id) => document.getElementById(id);
  const surroundings = () => JSON.parse(byId("seen").dataset.surroundings);
  const isUndo = (tap) => tap.startsWith("undo");
  const endsTurn = (tap) => tap.startsWith("end-turn");

  // A board may hold a tap whose answer was lost.
  function unshown() {
    const { keys } = surroundings();
    return tapQueue.all().filter((made) => !keys.includes(made.key));
  }

  // Those that no Undo since has taken back.
  function open(taps) {
    const undone = tapQueue.all().map((made) => made.undoes);
    return taps.filter((made) => !undone.includes(made.key));
  }

  function lastOwnTap() {
    const undos = [...surroundings().undosMade, ...tapQueue.all().map((made) => made.tap)];
    const unsent = tapQueue.unsent().filter((made) => !isUndo(made.tap));
    const latestFirst = open([...unsent.reverse(), ...tapQueue.own()]);
    return latestFirst.find((made) => !undos.includes(made.undo));
  }

  // The turn that the player sees or, with a step, the one after or before it.
  function turnSeen(step = 0) {
    const { turns } = surroundings();
    const moved = unshown().findLast((made) => made.leadsTo !== undefined);
    const number = moved?.leadsTo ?? Number(byId("turn-number").value);
    const place = turns.findLastIndex((turn) => turn.number <= number);
    return turns[place + step] ?? { number };
  }

  function wordsOn(button) {
    const row = button.closest(".fighter")?.getAttribute("aria-label");
    const label = button.getAttribute("aria-label") ?? button.textContent.trim();
    return button.dataset.words ?? (row ? `${row}: ${label}` : label);
  }

  function undoOf(last) {
    return {
      tap: last.undo ?? NO_TAP,
      undoes: last.key,
      words: `Undo (${last.words})`,
      leadsTo: last.endsTurn ? turnSeen(-1).number : undefined,
    };
  }

  // Nothing, if it is an Undo and the phone has no tap left.
  function meantBy(button) {
    if (button.id === "undo") {
      const last = lastOwnTap();
      return last && undoOf(last);
    }
    const turn = turnSeen().number;
    const made = { tap: button.value, words: wordsOn(button), seen: byId("seen").value, turn };
    if (endsTurn(made.tap)) {
      made.tap = made.tap.replace(/\d+$/, turn);
      made.endsTurn = true;
      made.leadsTo = turnSeen(1).number;
    } else if (surroundings().undosOfTurns.includes(made.tap)) {
      made.leadsTo = turnSeen(-1).number;
    }
    return made;
  }

  function buttonsOf({ tap, undoes }) {
    if (endsTurn(tap)) return document.querySelectorAll("#end-turn");
    const buttons = document.querySelectorAll(`button[value="${tap}"]:not(#undo)`);
    return undoes && tap !== NO_TAP ? [byId("undo"), ...buttons] : buttons;
  }

  function markButton(button) {
    button.dataset.waiting = Number(button.dataset.waiting ?? 0) + 1;
    const row = button.closest(".fighter, .logged");
    if (!row) return;
    row.dataset.waiting = "";
    const pips = [...row.querySelectorAll(".pips .full:not(.going)")];
    if (button.matches(".hurt")) pips.at(-1)?.classList.add("going");
  }

  function mark() {
    for (const marked of document.querySelectorAll("[data-waiting], [data-next], .going")) {
      delete marked.dataset.waiting;
      delete marked.dataset.next;
      marked.classList.remove("going");
    }
    for (const made of open(unshown())) buttonsOf(made).forEach(markButton);
    const turn = turnSeen();
    const hasMoved = turn.number !== Number(byId("turn-number").value);
    if (hasMoved && turn.words) byId("turn").dataset.next = turn.words;
    byId("undo-words").textContent = lastOwnTap()?.words ?? "";
  }

  // An Undo of an unsent tap leaves nothing to tell of.
  const count = () => open(tapQueue.unsent()).filter((made) => made.tap !== NO_TAP).length;

  return { meantBy, mark, count };
})();
