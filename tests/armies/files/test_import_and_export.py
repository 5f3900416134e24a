import html
import json
import re
from urllib.parse import urlsplit

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from hypothesis import given
from markdown_it import MarkdownIt

from armies.files.army_file import ArmyFile, army_json, read_army
from armies.files.formats import FORMATS, Format
from armies.files.schema import army_file_schema
from armies.files.text_export import MARKUPS, as_text
from armies.models import SavedArmy
from creations.models import Library, Photo
from tests import strategies
from tests.builders import (
    AWKWARD_NAMES,
    EXAMPLES,
    army,
    army_file,
    example_names,
    hero,
    minifig,
    priced,
    report,
)
from tests.images import as_data_url, encoded, halves
from tests.paper import text_of
from tests.player import saved, share


def uploaded(player, data):
    upload = SimpleUploadedFile("army.json", data)
    return player.get("/import/").press("Preview", {"upload": upload})


def test_an_army_with_a_photo_survives_export_and_import(player, stranger):
    data = army_file(
        minifig(photo=as_data_url(encoded(halves())), notes="Two\nlines", crop={"x": 9})
    )
    preview = uploaded(player, data)
    assert not SavedArmy.objects.exists()
    sharing = preview.press("Add to my library").follow("Share")
    exported = sharing.follow("Army file").response.content
    assert read_army(exported) == read_army(data)
    page = uploaded(stranger, exported).press("Add to my library")
    assert saved(page).army == read_army(data).army


def test_a_pasted_file_is_previewed_and_a_double_click_imports_it_once(player):
    pasted = (EXAMPLES / "house-rules.json").read_text()
    preview = player.get("/import/").press("Preview", {"pasted": pasted})
    assert "6 × Zombie 30" in preview.text
    assert "Officer costs 7" in preview.text
    preview.press("Add to my library")
    assert preview.press("Add to my library").text_of("#total") == "113"
    assert SavedArmy.objects.count() == 1


@pytest.mark.parametrize(("count", "landing"), [(1, "/armies/"), (2, "/library/")])
def test_one_army_sent_without_a_preview_opens_and_several_lead_to_the_library(
    player, count, landing
):
    page = player.post("/import/", {"army": [army_file(minifig()).decode()] * count})
    assert SavedArmy.objects.count() == count
    assert urlsplit(page.url).path.startswith(landing)


def test_a_refused_file_stores_nothing_and_keeps_the_text(player):
    pasted = army_file(minifig(photo=as_data_url(encoded(halves()))), minifig("sheild")).decode()
    refused = player.get("/import/").press("Preview", {"pasted": pasted})
    assert 'entries[1] (Trooper), gear[0].kind: unknown "sheild"' in refused.text
    assert refused.soup.select_one("#pasted").get_text().strip() == pasted
    assert not Library.objects.exists()
    assert not Photo.objects.exists()


def test_the_preview_says_when_a_file_was_read_as_windows_text(player):
    data = army_file(minifig(name="Garde du Chateau")).replace(b"Chateau", b"Ch\xe2teau")
    preview = uploaded(player, data)
    assert "Garde du Château" in preview.text
    assert "Windows-1252" in preview.text_of("main .notice")


def test_the_preview_says_when_the_library_has_that_very_army(player):
    data = army_file(minifig())
    assert "already" not in uploaded(player, data).text
    uploaded(player, data).press("Add to my library")
    assert "this very army already" in uploaded(player, data).text


NAMES = [
    *AWKWARD_NAMES,
    "[b]x[/b]",
    "*a* _b_ `c` ~~d~~",
    "[a](b) &amp; \\*",
    "1. one",
    "- two",
    "# three",
]


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text_in_every_export(name):
    subject = priced({"design": minifig(name=name), "squad": name}, name=name, notes=name)
    plain = as_text(subject, MARKUPS["text"])
    markdown = as_text(subject, MARKUPS["markdown"])
    bbcode = as_text(subject, MARKUPS["bbcode"])
    rendered = MarkdownIt("commonmark").enable("strikethrough").render(markdown)
    assert set(re.findall(r"<(\w+)", rendered)) == {"h1", "p", "strong", "ul", "li"}
    for text in (plain, html.unescape(rendered), bbcode.replace("\N{ZERO WIDTH SPACE}", "")):
        assert text.count(name) == 5
    assert bbcode.count("[b]") == 5


@pytest.mark.slow
def test_three_half_points_make_one_and_a_half_everywhere(player):
    pins = {
        "name": "Pin",
        "size": 0,
        "gear": [{"kind": "custom", "name": "Pin", "cost": 0.5, "count": 3}],
    }
    page = player.owning(army(pins))
    assert page.follow("Edit").text_of("#price .stud") == "1½*"
    assert page.text_of("#total") == "1½"
    assert player.get(share(page)).text_of("#total") == "1½"
    assert "Total: 1.5 CP" in page.follow("Share").follow("Download Plain text").response.text
    assert "Total1½CP" in text_of(page.press("Download PDF").response.content)


def test_the_api_prices_a_file_and_stores_nothing(client, db, django_assert_num_queries):
    client.handler.enforce_csrf_checks = True
    with django_assert_num_queries(4):  # The count of calls, written and read in a transaction.
        answer = client.post("/api/v1/price", army_file(hero()), "application/json")
    assert answer.json() == report(hero())
    assert not answer.cookies
    refused = client.post("/api/v1/price", b"{", "application/x-www-form-urlencoded")
    assert refused.status_code == 400
    assert "line 1, column 2" in refused.json()["errors"][0]


def test_the_published_schema_takes_the_examples_and_refuses_a_typo(client):
    schema = client.get("/api/v1/army-file.schema.json").json()
    for name in example_names():
        jsonschema.validate(json.loads((EXAMPLES / f"{name}.json").read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(army_file(minifig("sheild"))), schema)


@pytest.mark.slow
@given(strategies.entry_lists(), strategies.house_rules)
def test_what_we_write_fits_the_schema(entries, house_rules):
    validator = jsonschema.Draft202012Validator(army_file_schema())
    validator.validate(army_json(army(*entries, house_rules=house_rules)))


def test_a_pasted_link_is_told_apart_from_a_broken_file(player):
    refused = player.get("/import/").submit("main form", pasted=" https://club.example/s/abc/")
    assert "That is a link" in refused.text


def test_a_new_format_is_one_more_row(player, monkeypatch, tmp_path):
    def read(source):
        name = source.read().decode().removeprefix("NAME ")
        return ArmyFile(army(minifig(), name=name), {})

    only_a_name = Format(
        noun="name",
        extension="name",
        content_type="text/plain",
        write_army=lambda priced: f"NAME {priced.army.name}".encode(),
        read_army=read,
        recognises=lambda source: source.read(5) == b"NAME ",
        accepts=(".name",),
    )
    monkeypatch.setitem(FORMATS, "name", only_a_name)

    assert ".name" in player.get("/import/").soup.select_one("#upload")["accept"]
    page = uploaded(player, b"NAME Reds").press("Add to my library")
    assert player.get(f"{page.url}export/?as=name").response.content == b"NAME Reds"
    (tmp_path / "reds.name").write_bytes(b"NAME Reds")
    assert call_command("price", str(tmp_path / "reds.name")).startswith("Reds\n")
