"""Names that are fit for a card, from those of files and submodels."""

import re

from creations.ldraw.reading.files import Files
from creations.ldraw.reading.syntax import file_key

_LONGEST = 60
_LONGEST_READ = 300
_FOLDERS = re.compile(r".*[\\/](?=[^ ])(?=.*\.\w+$)")
_ENDING = re.compile(r"(?i)(\.(ldr|mpd|dat|io))+$")
_SET_NUMBER = re.compile(r"(?i)^(moc[- ]?)?([0-9]{3,7}(-[0-9]{1,2})?( ?- ?| |$))+")
_SAYS_NOTHING = re.compile(
    r"(?i)(main|sub|untitled|unnamed|new|model|step|group|part|section|assembly|module|copy|of"
    r"|complete|whole|final|scene|set|body|file|ldraw|lego|moc|bag"
    r"|front|back|rear|left|right|top|bottom|upper|lower|[\W\d_]|\b[a-z]\b|\bv(?=\d))*+"
)
_NUMBERED = re.compile(r"(?i)(sub ?-?model)?[ -]*(group )?(?P<number>[0-9]*)")
_NO_TITLE = re.compile(
    r"(?i)!|//|(name|author):|(write|bfc|step|rotation|rotstep|mlcad|file|unofficial)\b"
)


def tidied(name: str) -> str:
    """Without its folder, ending, set number and underscores."""
    name = _ENDING.sub("", _FOLDERS.sub("", name[:_LONGEST_READ].strip()))
    name = " ".join(name.replace("_", " ").split())
    name = "".join(filter(str.isprintable, _SET_NUMBER.sub("", name)))[:_LONGEST].strip(" -")
    return name[:1].upper() + name[1:]


def section_name(name: str) -> str:
    """Never empty. "TIE Fighter - Wing" is "Wing", since its thing has the rest of the name."""
    name = tidied(name)
    ending = name.rpartition(" - ")[2]
    numbered = _NUMBERED.fullmatch(name)
    if numbered:
        return f"Submodel {numbered['number']}".strip()
    return name if _SAYS_NOTHING.fullmatch(ending) else tidied(ending) or name


def telling_name(name: str, files: Files) -> str:
    """A submodel's name or else its title. Empty if both are such as "main" or "step 3"."""
    file = files.get(file_key(name) or files.bundle.main)
    titles = [file.title] if file and not _NO_TITLE.match(file.title) else []
    options = map(tidied, [name, *titles])
    return next((option for option in options if not _SAYS_NOTHING.fullmatch(option)), "")
