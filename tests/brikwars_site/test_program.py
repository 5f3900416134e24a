"""The program as a user runs it. CI also runs this file against an installed wheel."""

import json
import re
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from scripts.harness.program import run, serving
from tests.builders import EXAMPLES, army_file, minifig
from tests.paper import faces_in, page_sizes

pytestmark = pytest.mark.slow

HOST = EXAMPLES / "medieval-host.json"


def test_price_prints_a_table_or_the_report_and_needs_no_database(tmp_path):
    table = run(tmp_path, "price", HOST)
    assert re.search(r"Lance \(Two-Handed Weapon\) +§3.1 +4\n", table.stdout)
    assert json.loads(run(tmp_path, "price", HOST, "--json").stdout)["total"] == 250
    assert list((tmp_path / "data").iterdir()) == []


def test_print_writes_a_roster_and_cards(tmp_path):
    result = run(tmp_path, "print", HOST, "-o", "out.pdf", "--paper", "letter")
    assert result.stderr == ""
    assert result.returncode == 0
    pdf = (tmp_path / "out.pdf").read_bytes()
    assert page_sizes(pdf)[0] == (612, 792)
    assert faces_in(pdf)[0].text.startswith("KINGALDRIC")
    assert not list(tmp_path.rglob("*.sqlite3"))


def test_an_imported_army_is_served_with_its_styles_and_fonts(tmp_path):
    with serving(tmp_path) as server:
        assert urlopen(f"{server.url}/healthz").status == 200
        links = run(tmp_path, "import", HOST, "--json", BRIKWARS_PUBLIC_URL=server.url).stdout
        pages = {name: urlopen(url).read().decode() for name, url in json.loads(links).items()}
        assert "King Aldric" in pages["share_url"]
        assert "Open my armies" in pages["recovery_url"]
        home = urlopen(server.url).read().decode()
        assets = re.findall(r'"(/(?:static|figures)/[^"#]+)', home + pages["share_url"])
        for path in {*assets, "/static/cards/fonts/BarlowCondensed-Bold.ttf"}:
            assert urlopen(server.url + path).read()
        taken = run(tmp_path, "serve", "--no-browser", "--port", urlsplit(server.url).port)
        assert "Choose another with --port" in taken.stderr


def test_help_is_served_with_its_pictures_and_the_pages_that_it_links_to(tmp_path):
    with serving(tmp_path) as server:
        guide = urlopen(f"{server.url}/help/").read().decode()
        pictures = re.findall(r'src="(/static/docs/[^"]+)', guide)
        other_pages = re.findall(r'href="(/help/[^"#]+)', guide)
        assert pictures
        assert other_pages
        for path in {*pictures, *other_pages}:
            assert urlopen(server.url + path).read()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["price", "bad.json"], 'Did you mean "shield"?'),
        (["import", "bad.json"], 'Did you mean "shield"?'),
        (["price", "absent.json"], "Cannot read absent.json"),
        (["print", HOST, "-o", "no/such/out.pdf", "--parts", "roster"], "Cannot write"),
        (["print", HOST, "-o", "out.pdf", "--parts", "crads"], 'Did you mean "cards"?'),
        (["prise"], 'Did you mean "price"?'),
    ],
)
def test_bad_input_exits_with_a_plain_message_and_stores_nothing(tmp_path, arguments, message):
    (tmp_path / "bad.json").write_bytes(army_file(minifig("sheild")))
    result = run(tmp_path, *arguments)
    assert result.returncode != 0
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.rglob("*.sqlite3"))


def test_print_works_without_a_data_folder(tmp_path):
    arguments = ("print", HOST, "-o", "out.pdf", "--parts", "roster")
    assert run(tmp_path, *arguments, BRIKWARS_DATA="/dev/null/data").returncode == 0


def test_redirected_output_keeps_every_letter_in_any_locale(tmp_path):
    (tmp_path / "army.json").write_bytes(army_file(minifig(), name="Орки"))
    assert "Орки" in run(tmp_path, "price", "army.json", PYTHONIOENCODING="ascii").stdout
