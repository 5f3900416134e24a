"""Finds the file that a name stands for: in the upload first, and then in the parts library."""

import re
from dataclasses import replace

from creations.ldraw.library.parts_library import PartsLibrary
from creations.ldraw.reading.bundle import Bundle
from creations.ldraw.reading.syntax import LDrawFile, Reference, parse_file

# A number, perhaps a letter for the mould, and perhaps a print or a sticker.
_PART_NAME = re.compile(r"(?:bl_)?(?P<mould>(?P<number>[0-9]+)[a-c]?)(?:[pd]\w+)?\.dat")
_PART_KINDS = ("part", "primitive", "shortcut")
_MOST_RENAMINGS = 5
# Before a name, it means the library's file. No upload can have it, since it is in capitals.
_FROM_LIBRARY = "LIBRARY:"


class Files:
    """Each is parsed when it is first asked for."""

    def __init__(self, bundle: Bundle, library: PartsLibrary | None) -> None:
        self.bundle = bundle
        self.library = library
        self._parsed: dict[str, LDrawFile | None] = {}
        self._is_part: dict[str, bool] = {}

    def get(self, name: str) -> LDrawFile | None:
        if name not in self._parsed:
            text = self.bundle.texts.get(name)
            self._parsed[name] = self._library_file(name) if text is None else parse_file(text)
        return self._parsed[name]

    def __getitem__(self, name: str) -> LDrawFile:
        file = self.get(name)
        if file is None:
            raise KeyError(name)
        return file

    def stand_in_for(self, name: str) -> str | None:
        """The plain part, for a print or a mould that the library lacks. It has the same shape."""
        named = _PART_NAME.fullmatch(name)
        if not named or self.library is None:
            return None
        plain_names = (f"{named['mould']}.dat", f"{named['number']}.dat")
        return next((plain for plain in plain_names if plain in self.library), None)

    def is_part(self, name: str) -> bool:
        """As against a submodel. An upload can hold either, under a name with any ending."""
        if name not in self._is_part:
            self._is_part[name] = name not in self.bundle.texts or self._is_embedded_part(name)
        return self._is_part[name]

    def _is_embedded_part(self, name: str) -> bool:
        file = self[name]
        if any(kind in file.kind for kind in _PART_KINDS):
            return True
        if any(self._is_for_building_with(reference.name) for reference in file.references):
            return False
        return bool(len(file.own_mesh)) or ("model" not in file.kind and bool(file.references))

    def _is_for_building_with(self, name: str) -> bool:
        """Whether it is a part or a submodel, and not one of the shapes that parts are made of."""
        if name.startswith("s/"):
            return False
        if name in self.bundle.texts:
            return "sub" not in self[name].kind and "primitive" not in self[name].kind
        is_in_library = self.library is not None and name in self.library
        return not is_in_library or bool(self.library and self.library.is_a_whole_part(name))

    def described(self, name: str) -> LDrawFile:
        """The file with a part's description. One that was renumbered only points to that."""
        file = self[name]
        for _ in range(_MOST_RENAMINGS):
            if file.title.lower().startswith("~moved to") and file.references:
                file = self.get(file.references[0].name) or file
        return file

    @property
    def bad_lines(self) -> int:
        """In those of the upload's own files that have been read."""
        own_files = (file for name, file in self._parsed.items() if name in self.bundle.texts)
        return sum(file.bad_lines for file in own_files if file)

    def _library_file(self, name: str) -> LDrawFile | None:
        if self.library is None:
            return None
        name = name.removeprefix(_FROM_LIBRARY)
        known_name = name if name in self.library else self.stand_in_for(name)
        if known_name is None:
            return None
        file = parse_file(self.library.text_of(known_name))
        return replace(file, references=list(map(self._past_submodels, file.references)))

    def _past_submodels(self, reference: Reference) -> Reference:
        """A builder's "axle.dat" must not get into the parts that use the library's "axle.dat"."""
        if self.is_part(reference.name):
            return reference
        return replace(reference, name=_FROM_LIBRARY + reference.name)
