"""A game that the app has never seen goes through every route, with its own currency and stats."""

import io
import json
import re
from urllib.parse import urlsplit

import pytest
from django.contrib import messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import resolve, reverse

from armies.models import Battle, SavedArmy, ShareLink
from creations.models import SavedDesign
from tests.armies.battle.endings import Fight
from tests.builders import army, army_file
from tests.ldraw_models import horse_with_rider
from tests.model_uploads import model_upload
from tests.paper import squeezed, text_of
from tests.player import Player, saved, share_without_preview
from tests.routes import routes

pytestmark = pytest.mark.django_db

# The words of the other games. The calculator, home page and library offer every game by name.
FOREIGN_WORDS = re.compile(r"\bCP\b|Construction Points|Structure Level|Cranky|Heroic Ego")
# These take no army, design or game.
GAMELESS_ROUTES = {
    "check-copies",
    "figure",
    "cut-out",
    "health",
    "help",
    "help-topic",
    "livery-art",
    "manifest",
    "offline",
    "outlined-cut-out",
    "photo",
    "recover",
    "recovery",
    "robots",
    "schema",  # It is made when the app starts. test_contract.py checks it.
    "upload-photo",
    "uploaded-emblem",
    "worker",
}

SLEDGE = {"design": {"name": "Red sledge", "is_sledge": True}, "id": "sledge"}
TWINS = {"design": {"name": "Twin", "coats": 2}, "count": 2, "aboard": "sledge", "squad": "Gang"}
GANG = {"name": "Hill gang", "ruleset": "snowballs", "budget": "12 acorns"}
GANG_FILE = army_file(SLEDGE, TWINS, **GANG)


class WatchfulPlayer(Player):
    """Fails at any error or any word of another game, and notes the routes that it has used."""

    def __init__(self):
        super().__init__()
        self.routes_used = set()

    def get(self, url, data=None, **headers):
        return self._checked(url, super().get(url, data, **headers))

    def post(self, url, data=None, **headers):
        return self._checked(url, super().post(url, data, **headers))

    def _checked(self, url, page):
        route = resolve(urlsplit(url).path).url_name
        self.routes_used.update((route, page.response.resolver_match.url_name))
        assert page.status < 400, (url, page.text)
        shown = messages.get_messages(page.response.wsgi_request)
        assert [str(message) for message in shown if message.level >= messages.ERROR] == []
        if route != "home":  # It shows the sample armies.
            assert FOREIGN_WORDS.findall(everything_in(page.response)) == [], url
        return page


def everything_in(response):
    """The text of an answer. For a page that is its markup, so that labels and titles count."""
    content_type = response.get("Content-Type", "")
    if content_type == "application/pdf":
        return text_of(response.content)
    if content_type.startswith(("text/", "application/json")):
        return re.sub(r"base64,[\w+/=]+", "", response.text)  # A picture may spell anything.
    return ""


@pytest.fixture
def player():
    return WatchfulPlayer()


def owning_the_gang(player):
    return player.owning(army(SLEDGE, TWINS, **GANG))


def entry_url(page, route, name):
    row = saved(page).row
    entry = next(entry for entry in row.entries.all() if entry.design.design.name == name)
    return reverse(route, args=[row.pk, entry.pk])


def army_url(page, route):
    return reverse(route, args=[saved(page).row.pk])


def build_an_army(player):
    page = player.get(reverse("home")).press("Start a Snowballs army")
    assert "30 acorns" in page.text
    player.post(army_url(page, "add-unit"), {"design": "armoury:thrower"})

    sledge = {"name": "Blue sledge", "coats": "3", "is_sledge": "true"}
    assert "5½ acorns" in player.post(army_url(page, "preview-new-unit"), sledge).text
    player.get(army_url(page, "new-unit")).press("Save", sledge)
    player.post(entry_url(page, "preview-unit", "Thrower"), {"name": "Thrower", "coats": "2"})
    player.get(entry_url(page, "edit-unit", "Thrower")).press("Save", {"coats": "2"})
    player.post(army_url(page, "change-heading"), {"name": "Park gang", "budget": "20 acorns"})
    assert saved(page).priced.total == 10

    details = player.get(army_url(page, "details"))
    details.press("Save", {"house_rules.free_coats": "true", "reference.cocoa": "true"})
    assert saved(page).priced.total == 5
    assert "warm drink" in player.get(army_url(page, "army-reference")).text

    player.get(page.url).press("Add a rider")
    player.get(page.url).press("Add a sledge")
    assert saved(page).priced.total == 12


def rearrange_an_army(player):
    page = owning_the_gang(player)
    assert "Warmth 4 Pluck 8" in page.text
    changes = {
        "change-count": {"count": "4"},
        "name-models": {"names": "Pip, Pop"},
        "pin-entry": {"pinned": "on"},
        "bench-entry": {"benched": "false"},
        "split-entry": {"count": "1"},
        "give-gear": {"given": "coat", "model": "Pop"},
        "duplicate-entry": {},
        "move-entry": {"way": "down"},
        "rename-squad": {"squad": "Twins"},
        "place-entry": {"squad": "Pair"},
    }
    for route, form in changes.items():
        player.post(entry_url(page, route, "Twin"), form)
    restore_url = entry_url(page, "restore-entry", "Red sledge")
    player.post(entry_url(page, "remove-entry", "Red sledge"))
    player.post(restore_url)
    player.post(entry_url(page, "pin-entry", "Twin"))
    proposal = player.post(army_url(page, "change-heading"), {"budget": "9"}).follow("Fit to")
    undone = proposal.submit("#fit form").press("Undo")
    undone.press("Form a Squad", {"line": undone.value_of("[name=line]")})
    for route in ("duplicate-army", "make-other-side", "delete-army", "restore-army"):
        player.post(army_url(page, route))
    assert {row.ruleset for row in SavedArmy.objects.all()} == {"snowballs"}


def keep_designs_in_the_library(player):
    game = {"ruleset": "snowballs"}
    design = {"name": "Snow angel", "coats": "4"}
    assert "6½ acorns" in player.post(reverse("preview-design", query=game), design).text
    player.get(reverse("new-design", query=game)).press("Save", design)
    row = SavedDesign.objects.latest("pk")
    assert "Snow angel" in player.get(reverse("library"), {"q": "angel"}).text

    player.get(reverse("design", args=[row.pk])).press("Save", {"coats": "5"})
    sharing = player.get(reverse("share-design", args=[row.pk])).press("Make a link")
    assert "7½" in player.get(sharing.value_of(".copy input")).text
    for route in ("duplicate-design", "delete-design", "restore-design", "delete-design"):
        player.post(reverse(route, args=[row.pk]))
    player.get(reverse("empty-bin")).press("Delete for good")
    assert not SavedDesign.objects.filter(pk=row.pk).exists()


def print_and_export(player, url_of):
    """`url_of` gives the address of a route that both an owner and an opponent have."""
    player.get(url_of("reference"))
    for kind in ("text", "markdown", "bbcode"):
        assert "14½ acorns" in player.get(url_of("export"), {"as": kind}).response.text
    assert "14½ of 12 acorns" in player.get(url_of("export"), {"as": "discord"}).response.text
    assert player.get(url_of("export")).response.json()["ruleset"] == "snowballs"

    form = player.get(url_of("print"))
    everything = {"roster": "true", "reference": "true", "blanks": "1"}
    for route in ("sheets", "progress", "calibration", "drawing", "poster", "zipping", "zip"):
        player.post(url_of(route))
    printed = text_of(form.press("Download PDF", everything).response.content)
    simple = text_of(form.press("Download PDF", {"simple": "true"}).response.content)
    assert squeezed('Snowball Reach 6"') in simple
    for words in ("14½ acorns", "Warmth", "Chill", "Roll Chill against", "Reach Chill Tick when"):
        assert squeezed(words).lower() in printed.lower()


def download_a_card(player, url_of, page_with_cards):
    card = {"card": page_with_cards.value_of("[name=card]")}
    picture = player.post(url_of("png"), card, Accept="text/html")
    assert picture.response.content.startswith(b"\x89PNG")


def print_as_the_owner(player):
    page = owning_the_gang(player)

    def url_of(route):
        return army_url(page, f"army-{route}")

    print_and_export(player, url_of)
    download_a_card(player, url_of, player.get(army_url(page, "cards")))


def open_a_frozen_link(player):
    page = owning_the_gang(player)
    player.post(army_url(page, "share-army"), {"make": "frozen"})
    token = ShareLink.objects.get(army=saved(page).row).token
    player.post(entry_url(page, "change-count", "Twin"), {"count": "9"})

    def url_of(route):
        return reverse(f"shared-{route}", args=[token])

    shared = player.get(reverse("shared", args=[token]))
    assert "14½ acorns" in shared.text
    assert "acorns more" in shared.text_of("#since")
    assert "9 models, up from" in player.get(army_url(page, "compare")).text_of("#differences")
    print_and_export(player, url_of)
    download_a_card(player, url_of, shared)
    player.get(url_of("preview"))
    assert "14½" in player.post(reverse("copy-shared", args=[token])).text


def fight_a_battle(player):
    pages = [owning_the_gang(player), owning_the_gang(player)]
    sides = {f"army{number}": saved(page).row.pk for number, page in enumerate(pages)}
    match_up = pages[0].follow("Play").press("Compare", {"link": share_without_preview(pages[1])})
    assert "Snowball" in match_up.text_of(".heat")
    board = pages[0].follow("Play").follow("Start a battle").press("Start", sides)
    assert board.text_of("#standing-0") == "14½ acorns"

    casualty = board.soup.select_one('#army-0 [aria-label="Twin"] button[name=tap]')
    board = board.submit("#taps", tap=casualty["value"])
    assert board.text_of("#standing-0") == "10 acorns"
    assert "Warmth" in board.follow("Twin").text
    battle = Battle.objects.get()
    player.get(reverse("poll-battle", args=[battle.token]))
    row = casualty["id"].removeprefix("hit-")
    assert "Revive" in player.get(reverse("battle-more", args=[battle.token]), {"row": row}).text
    player.post(reverse("close-battle", args=[battle.pk]))


def report_a_battle(player):
    fight = Fight(player, army(SLEDGE, TWINS, **GANG), army(SLEDGE, TWINS, **GANG))
    fight.fell(0, 1)
    report = player.get(fight.end(2))
    assert "4½ acorns" in report.text_of("#army-0")
    assert "(week 2)" in report.press("Army from the survivors").text_of("title")


def host_a_night(player):
    gang = owning_the_gang(player)
    night = gang.follow("Play").follow("Host a game night")
    night = night.press("Make the invitation", {"budget": "13 acorns", "hidden_until": "3"})
    player.get(gang.url).press("Take the night’s terms")
    night = night.press("Hand in").press("Withdraw").press("Hand in").press("Reveal them now")
    assert "1½ over" in night.text_of(".seats")
    night.follow("Change the terms").press("Save")
    for name in ("Ada", "Ben"):
        added = {"army": saved(gang).row.pk, "player": name}
        night = night.follow("Add an army").press("Add to the night", added)
    proposal = night.follow("Sides and handicaps").press("Propose 2")
    assert "29 acorns" in proposal.text_of("#sides")
    night = proposal.press("Remove Ben").follow("Game night")
    for page in (night, night.follow("See what they see")):
        assert "Warmth" in page.follow("Hill gang").text
        player.get(page.soup.select_one("#poller")["hx-get"])
        page.press("Bring Hill gang")
    player.post(night.soup.select_one("#pdf-form")["data-progress"])
    pdf = player.post(night.soup.select_one("#pdf-form")["action"], Accept="text/html")
    assert "acorns" in everything_in(pdf.response)
    night.press("Start the battle")
    night.press("Revoke").press("Give up my seat").press("Delete this night")


def ask_for_odds(player):
    """The calculator holds the fields of every game, so its words are not checked."""
    player.routes_used.update(("odds", "charge"))
    stranger = Player()
    page = stranger.get(reverse("odds")).submit(".calculator", ruleset="snowballs")
    assert "Kill" in page.text_of(".chances")
    page = stranger.get(reverse("charge")).submit(".calculator", ruleset="snowballs")
    assert "Snowballs has no rules for this" in page.text


def import_and_export(player):
    preview = player.get(reverse("import")).press("Preview", {"pasted": GANG_FILE.decode()})
    assert "14½ acorns" in preview.text
    assert saved(preview.press("Add to my library")).army.ruleset == "snowballs"

    sheet = "Unit;Sledge;Jackets\nToboggan;yes;\nTwin;;2"
    preview = player.get(reverse("import")).press("Preview", {"pasted": sheet})
    assert "8 acorns" in preview.text
    assert (
        "Total acorns"
        in preview.press("Add to my library").follow("Share").follow("CSV").response.text
    )

    exported = player.get(reverse("export-library")).response.getvalue()
    upload = {"upload": SimpleUploadedFile("library.zip", exported)}
    armies_before = SavedArmy.objects.count()
    WatchfulPlayer().get(reverse("import")).press("Preview", upload).press("Add to my library")
    assert SavedArmy.objects.count() > armies_before


def bring_in_a_digital_model(player):
    home = owning_the_gang(player)
    upload = {"upload": model_upload(horse_with_rider())}
    page = home.follow("Add a digital model").press("Preview", upload)
    player.post(page.soup.select_one("[data-draw]")["data-draw"])
    page = page.press("Turn Horse")
    player.get(page.soup.select_one(".portrait img")["src"])
    assert "No rule for: Lance" in page.text
    assert len(saved(page.press("Add to the army")).entry_rows) == 4

    url = reverse("model-for-design", query={"ruleset": "snowballs"})
    dialog = player.post(url, {"upload": model_upload(horse_with_rider())})
    assert dialog.press("Use this").response.json()["name"] == "Horse"


def copy_an_army_from_another_game(player):
    page = player.owning(army({"name": "Guard", "type": "minifig"}, ruleset="quikwars"))
    copy = page.follow("Copy to Snowballs").press("Make the copy")
    assert saved(copy).army.ruleset == "snowballs"
    assert "It gets two coats." in copy.follow("See what was guessed").text


def use_the_api(player):
    player.routes_used.add("api-price")
    report = player.client.post(reverse("api-price"), GANG_FILE, "application/json").json()
    assert report["total"] == 14.5
    assert report["entries"][1]["stats"] == {"warmth": 4, "pluck": 8}


STEPS = [
    build_an_army,
    rearrange_an_army,
    keep_designs_in_the_library,
    print_as_the_owner,
    open_a_frozen_link,
    fight_a_battle,
    report_a_battle,
    host_a_night,
    ask_for_odds,
    import_and_export,
    bring_in_a_digital_model,
    copy_an_army_from_another_game,
    use_the_api,
]


@pytest.mark.slow
def test_the_toy_game_goes_through_every_route(player):
    for step in STEPS:
        step(player)
    assert {route.name for route in routes()} - player.routes_used == GAMELESS_ROUTES


def test_the_price_command_speaks_the_toy_games_currency(tmp_path):
    file = tmp_path / "gang.json"
    file.write_bytes(GANG_FILE)
    table = call_command("price", file, stdout=io.StringIO())
    assert "14½ acorns" in table
    assert FOREIGN_WORDS.findall(table) == []
    assert json.loads(call_command("price", file, "--json", stdout=io.StringIO()))["total"] == 14.5
