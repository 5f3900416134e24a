"""Lists as people type them into one cell: `sword + shield`, `2x Grenade`, `Gun 2 (turret)`."""

import re
import unicodedata
from dataclasses import dataclass, replace

# A quotation mark right after a letter or a digit means inches. Within quotes, it is doubled.
_QUOTED = re.compile(r'(?<![\w"])"(?:[^"]|"")*+"')
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")

_BETWEEN_ITEMS = re.compile(
    r"""(?ix)
    [,;/|\n•] | \bw/
    | (?: [+&] | (?<!\S) (?:and|with) (?!\S) ) (?! \ (?:arrows?|quiver)\b )  # A bow is one item.
    """
)
_BETWEEN_NAMES = re.compile(r"[,;\n]")
_BETWEEN_REMARKS = re.compile(r";|(?<!\d),|,(?!\d)")  # 1,5 is a number.

_NUMBER = r"(\d+(?:\.\d+)?)"
_INCH = r"""(?:["″”“]|''|-?inch(?:es)?\b|in\b)"""
_COUNTS = (
    re.compile(r"(?i)^(\d+)(?:[x×*]| [x×*](?= |$))"),  # 2x Grenade
    re.compile(r"(?i)^[x×] ?(\d+)(?= |$)"),  # x2 Grenade
    re.compile(r"(?i)(?: [x*]|(?<=\d)x|×) ?(\d+)$"),  # Grenade x2
    re.compile(r"(?i) (\d+) ?[x×]$"),  # Grenade 2x
)
_COUNT_IN_BRACKETS = re.compile(r"(?i)\([x×] ?(\d+)\)$")  # Archer (x4)
_AROUND_A_COUNT = re.compile(r"(?i)^'|(?<=\d) ?(?:pcs?|figs?|minifigs?|units?)\.?$")
_SIZES = (
    re.compile(rf"(?i)(?<!\S)(?:size[ :-]*|sz ?|s){_NUMBER}{_INCH}?(?!\S)"),  # size 2 gun
    re.compile(rf"(?i)(?<!\S){_NUMBER} ?{_INCH}(?!\S)"),  # 2" gun
)
_LAST_NUMBER = re.compile(rf"(?:^|[ :]){_NUMBER}$")  # Gun 2
_COUNT_WORDS = {
    "a pair of": "2",
    "pair of": "2",
    "a": "1",
    "an": "1",
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "ten": "10",
}
_FIRST_NUMBER = re.compile(rf"(?i)^(\d+|{'|'.join(_COUNT_WORDS)}) (?!hande[dr])")  # 2 grenades


@dataclass(frozen=True)
class TypedItem:
    """Its numbers are text, and empty where none was typed. A design's own fields check them."""

    name: str
    count: str = ""
    size: str = ""
    number: str = ""  # A bare one after the name. Its list decides what that means.
    remarks: tuple[str, ...] = ()  # From its brackets.
    is_quoted: bool = False


def split_items(cell: str) -> list[str]:
    return _split(cell, _BETWEEN_ITEMS)


def split_names(cell: str) -> list[str]:
    return [unquoted(name) for name in _split(cell, _BETWEEN_NAMES)]


def joined_names(names: tuple[str, ...]) -> str:
    return ", ".join(in_quotes(name) if re.search(r'[,;"()\[\]]', name) else name for name in names)


def in_quotes(text: str) -> str:
    doubled = text.replace('"', '""')
    return f'"{doubled}"'


def unquoted(text: str) -> str:
    if _QUOTED.fullmatch(text):
        return text[1:-1].replace('""', '"')
    return text


def parse_item(text: str) -> TypedItem:
    outside, remarks = _without_brackets(text)
    item = _parse_words(outside)
    for remark in remarks:
        inner = _parse_words(remark)
        if inner.name:
            item = replace(item, remarks=(*item.remarks, remark))
        else:  # Only a number, as in "Gun (size 2)".
            count = item.count or inner.count
            size = item.size or inner.size
            item = replace(item, count=count, size=size, number=item.number or inner.number)
    return item


def plain_count(text: str) -> str:
    """Gives "4" for "four" or "4 pcs". What it does not know is left for the count's reader."""
    plain = _AROUND_A_COUNT.sub("", unicodedata.normalize("NFKC", text))
    return _COUNT_WORDS.get(plain.lower(), plain)


def without_count(text: str) -> tuple[str, str]:
    """Gives "Archer" and "3" for "Archer x3" or "3x Archer". The count is empty if it has none."""
    return _taken_out(text, (*_COUNTS, _COUNT_IN_BRACKETS))


def _hidden(pattern: re.Pattern[str], text: str) -> str:
    """The text at the same length, with each match blanked out."""
    return pattern.sub(lambda found: "_" * len(found[0]), text)


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """Splits anywhere but within quotes or brackets."""
    parts = []
    start = 0
    for found in separator.finditer(_hidden(_BRACKETED, _hidden(_QUOTED, text))):
        parts.append(text[start : found.start()].strip())
        start = found.end()
    parts.append(text[start:].strip())
    return [part for part in parts if part]


def _without_brackets(text: str) -> tuple[str, list[str]]:
    outside = ""
    remarks = []
    start = 0
    for found in _BRACKETED.finditer(_hidden(_QUOTED, text)):
        outside += text[start : found.start()]
        remarks += _split(text[found.start(1) : found.end(1)], _BETWEEN_REMARKS)
        start = found.end()
    return outside + text[start:], remarks


def _parse_words(text: str) -> TypedItem:
    quoted = _QUOTED.search(text)
    if quoted:
        numbers = _parse_unquoted(text.replace(quoted[0], "name", 1))
        if numbers.name == "name":
            return replace(numbers, name=unquoted(quoted[0]), is_quoted=True)
    return _parse_unquoted(text)


def _parse_unquoted(text: str) -> TypedItem:
    rest = " ".join(text.split()).removeprefix("- ").removesuffix(".")
    rest, count = _taken_out(rest, _COUNTS)
    rest, size = _taken_out(rest, _SIZES)
    if not count:
        rest, first = _taken_out(rest, (_FIRST_NUMBER,))
        count = _COUNT_WORDS.get(first.lower(), first)
    rest, number = _taken_out(rest, (_LAST_NUMBER,))
    return TypedItem(rest.strip(" :"), count, size, number)


def _taken_out(text: str, patterns: tuple[re.Pattern[str], ...]) -> tuple[str, str]:
    """The text without the first pattern that it holds, and that pattern's number."""
    for pattern in patterns:
        found = pattern.search(text)
        if found:
            rest = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}"
            return rest.strip(), found[1]
    return text, ""
