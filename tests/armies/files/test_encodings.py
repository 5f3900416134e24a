"""Every reader of army files takes the promised encodings, and says when it had to guess."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from armies.files.army_file import read_army
from creations.values.decoding import decoded
from tests.builders import army, army_file, minifig

NOTICE = "read as Windows-1252"


def saved(encoding, **fields):
    typed = json.loads(army_file(minifig(), **fields))
    return json.dumps(typed, indent=2, ensure_ascii=False).encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "notes", ["plain", "Орки", "侍の軍隊" * 300, "éèêë" * 200, "🐉⚔️", "coding: cp1252 é"], ids=len
)
@pytest.mark.parametrize("ending", ["", "."])  # Only an even length could pass for UTF-16.
def test_unicode_is_read_exactly_and_without_a_notice(encoding, notes, ending):
    file = read_army(saved(encoding, notes=notes + ending))
    assert file.army.notes == notes + ending
    assert file.notices == ()


@pytest.mark.parametrize("notes", ["Zoë", "Zoë.", "“Große” – 7½ × 3 €", "éèêë" * 200], ids=len)
def test_windows_1252_is_read_with_a_notice(notes):
    file = read_army(saved("cp1252", notes=notes))
    assert file.army.notes == notes
    assert NOTICE in file.notices[0]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["Männer €\r\nName;Count\r\nA;2\r\n", "Name,Count\n€ army,2\n"])
def test_a_short_file_may_open_with_odd_letters(text, encoding):
    assert decoded(text.encode(encoding)).text == text


def test_another_code_page_is_not_garbled_in_silence():
    assert NOTICE in read_army(saved("cp1251", name="Орки")).notices[0]


def test_a_command_gives_the_notice_on_standard_error(tmp_path, capsys):
    (tmp_path / "army.json").write_bytes(saved("cp1252", name="Zoë"))
    call_command("price", str(tmp_path / "army.json"), "--json")
    printed = capsys.readouterr()
    assert NOTICE in printed.err
    assert json.loads(printed.out)["total"] == 4


def test_the_api_gives_the_same_report_for_windows_1252(client, db):
    def report(encoding):
        return client.post("/api/v1/price", saved(encoding, name="Zoë"), "application/json").json()

    assert report("cp1252") == report("utf-8")


def test_the_match_up_shows_the_notice(player):
    upload = SimpleUploadedFile("a.json", saved("cp1252", name="Zoë"))
    page = player.owning(army(minifig())).follow("Play").press("Compare", {"upload": upload})
    assert NOTICE in page.text
