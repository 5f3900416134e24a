"""One row of a spreadsheet as a game reads it, with all that came up on the way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from creations.rules.spreadsheet.typed_items import TypedItem, parse_item, split_items
from creations.rules.spreadsheet.vocabulary import Vocabulary
from creations.values.faults import quoted
from creations.values.fields import MAX_ITEMS, squashed

# What a player can answer about a word. The first two are followed by a kind, or a known word.
AS_KIND = "kind:"
AS_WORD = "word:"
LEAVE_OUT = "leave out"
_NO_ITEM = ("", "none", "nothing", "unarmed", "barehands")


@dataclass(frozen=True)
class Cell:
    address: str  # Such as D5.
    column: str  # The key of its column.
    text: str


@dataclass(frozen=True)
class Meaning:
    kind: str
    name: str  # What to call the item: the typed word, unless that was a slip.
    known_word: str = ""


@dataclass(frozen=True)
class Answers:
    """What the player has said that words mean."""

    by_word: Mapping[str, str] = field(default_factory=dict)  # By `word_key`.
    # A preview shows its guess at a slip for the player to check. A command has to refuse.
    guesses_slips: bool = False


@dataclass(frozen=True)
class WordRead:
    """A word that is not a kind's own name, and what came of it."""

    vocabulary: Vocabulary
    typed: str
    cell: Cell
    answer: str  # Empty if it is unknown, and unanswered.
    is_known: bool

    @property
    def key(self) -> str:
        return word_key(self.vocabulary, self.typed)

    @property
    def refusal(self) -> str:
        unknown = f"unknown {self.vocabulary.noun} {quoted(self.typed)}."
        if self.vocabulary.is_several(self.typed):
            return f"{unknown} If it is several, put commas between them."
        likely = self.vocabulary.suggestions(self.typed)
        if likely:
            return f'{unknown} Did you mean "{likely[0]}"?'
        kinds = ", ".join(self.vocabulary.names.values())
        return f"{unknown} Use one of: {kinds}. {self.vocabulary.advice}".strip()


@dataclass(frozen=True)
class Remark:
    cell: Cell
    message: str


def word_key(vocabulary: Vocabulary, typed: str) -> str:
    return f"{squashed(vocabulary.noun)}-{squashed(typed) or typed[:10].encode().hex()}"


@dataclass
class SheetRow:
    cells: list[Cell]  # Only those that hold something.
    answers: Answers = field(default_factory=Answers)
    words: list[WordRead] = field(default_factory=list)
    faults: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)

    def cell(self, column: str) -> Cell | None:
        return next((cell for cell in self.cells if cell.column == column), None)

    def text(self, column: str) -> str:
        cell = self.cell(column)
        return cell.text if cell else ""

    def items(self, column: str) -> Iterator[tuple[Cell, TypedItem]]:
        """Those of every cell with that meaning, since a sheet may have Weapon 1 and Weapon 2."""
        count = 0
        for cell in self.cells:
            if cell.column != column:
                continue
            texts = [text for text in split_items(cell.text) if not _is_no_item(text)]
            count += len(texts)
            if count > MAX_ITEMS:
                self.refuse(cell, f"makes {count:,} items: the limit is {MAX_ITEMS}.")
                return
            for text in texts:
                yield cell, parse_item(text)

    def refuse(self, cell: Cell, message: str) -> None:
        self.faults.append(Remark(cell, message))

    def tell(self, cell: Cell, message: str) -> None:
        self.notices.append(Remark(cell, message))

    @property
    def is_understood(self) -> bool:
        return not self.faults and all(word.answer for word in self.words)

    def look_up(self, vocabulary: Vocabulary, cell: Cell, typed: str) -> Meaning | None:
        """None if the word is unknown, or the player leaves it out. Either way it is noted."""
        own_kind = vocabulary.kind_named(typed)
        if own_kind:
            return Meaning(own_kind, typed)
        known = vocabulary.known_word(typed)
        answer = self._answer(vocabulary, typed, known)
        self.words.append(WordRead(vocabulary, typed, cell, answer, is_known=bool(known)))
        if answer.startswith(AS_WORD):
            word = answer.removeprefix(AS_WORD)
            name = word.capitalize() if typed[:1].isupper() else word
            return Meaning(vocabulary.kind_of(word), name, word)
        if answer.startswith(AS_KIND):
            kind = answer.removeprefix(AS_KIND)
            is_as_usual = known and vocabulary.kind_of(known) == kind
            return Meaning(kind, typed, known if known and is_as_usual else "")
        return None

    def kind_in(self, column: str, vocabulary: Vocabulary) -> str:
        """What a cell of one word means. Empty if it has none, or none that is known."""
        cell = self.cell(column)
        meaning = self.look_up(vocabulary, cell, cell.text) if cell else None
        return meaning.kind if meaning else ""

    def _answer(self, vocabulary: Vocabulary, typed: str, known: str | None) -> str:
        given = self.answers.by_word.get(word_key(vocabulary, typed), "")
        if _suits(given, vocabulary):
            return given
        if known:
            return AS_KIND + vocabulary.kind_of(known)
        likely = vocabulary.slip_for(typed) if self.answers.guesses_slips else None
        return AS_WORD + likely if likely else ""


def _is_no_item(text: str) -> bool:
    return text.strip("-–— 0").lower().replace(" ", "") in _NO_ITEM


def _suits(answer: str, vocabulary: Vocabulary) -> bool:
    """It may have been given while the sheet was read for another game."""
    if answer.startswith(AS_KIND):
        return answer.removeprefix(AS_KIND) in vocabulary.names
    if answer.startswith(AS_WORD):
        word = answer.removeprefix(AS_WORD)
        return vocabulary.known_word(word) == word
    return answer == LEAVE_OUT
