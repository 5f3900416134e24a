"""Fontconfig takes a path in the computer's own encoding, which on Windows is not UTF-8."""

from pathlib import PureWindowsPath

import pytest

from cards.printing import fonts
from cards.printing.errors import PrintError


@pytest.fixture(autouse=True)
def western_windows(monkeypatch):
    monkeypatch.setattr(fonts, "PREFERRED_ENCODING", "cp1252")


def test_a_path_is_encoded_as_weasyprint_does_it():
    path = PureWindowsPath(r"C:\Users\José\Text.ttf")
    assert fonts.fontconfig_path(path) == b"C:/Users/Jos\xe9/Text.ttf"


def test_a_folder_that_the_encoding_cannot_spell_is_named(tmp_path, monkeypatch):
    static = tmp_path / "Владимир"
    (static / "cards" / "fonts").mkdir(parents=True)
    (static / "cards" / "fonts.conf").write_text("<fontconfig/>")
    (static / "cards" / "fonts" / "Text.ttf").touch()
    monkeypatch.setattr(fonts, "STATIC", static)
    with pytest.raises(PrintError, match=r"folder .*Владимир"):
        fonts.font_configuration()
