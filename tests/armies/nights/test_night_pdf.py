"""The one PDF of a whole night, measured as it is drawn."""

import io

import pdfplumber
import pytest
from django.urls import reverse

from armies.files.army_file import read_army
from armies.models import Battle
from armies.rules.pricing import price_army
from armies.rules.scenario import our_scenarios
from armies.samples import samples
from creations.photos import keep_photos
from tests.builders import army, army_file, minifig, priced
from tests.images import as_data_url, cut_out, encoded, halves
from tests.paper import chars_of, faces_in, page_sizes, squeezed, text_of
from tests.player import Player
from tests.seating import seat_added, seat_owner, stored_night

pytestmark = pytest.mark.slow

HILL = our_scenarios()["hold-the-hill"]


def company(name, count=2):
    return army({"design": minifig(name=f"{name} guard"), "count": count}, name=name)


@pytest.fixture
def night(player, stranger):
    """The host plays Reds, a guest plays Blues, and each minifig costs 10."""
    hosts_page = player.owning(company("Reds"))
    rules = {"prices": {"minifig": 10}, "text": "Mind the moat"}
    night = stored_night(player.library_id, budget=25, house_rules=rules, scenario=HILL)
    seat_owner(night, hosts_page, hands_in=True, player="Ann")
    blues = stranger.owning(company("Blues", 3))
    seat_owner(night, blues, hands_in=True, player="Bob", side=2, handicap=2)
    return night


def pdf_for(player, night, **sent):
    return player.post(reverse("night-pdf", args=[night.pk]), sent).response.content


def pages_of(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [squeezed("".join(char["text"] for char in page.chars)) for page in document.pages]


def numbers_of_pages_with(text, pages):
    return [number for number, page in enumerate(pages) if squeezed(text).upper() in page.upper()]


def test_the_first_page_has_the_terms_the_table_and_the_scenario(player, night):
    first = pages_of(pdf_for(player, night))[0]
    for text in (
        "Friday <Bricks>",
        "25 CP an army",
        "Blues Bob 3 (+2) 27 30 3 over 30",
        "Mind the moat.",
        HILL.setup,
        HILL.deeds[1].text,
        "ROUND 1 2 3 4 5 6 TOTAL",
        reverse("night", args=[night.token]),
    ):
        assert squeezed(text) in first


def test_the_first_page_has_every_uploaded_emblem(player):
    player.owning(company("Reds"))
    night = stored_night(player.library_id)
    for picture in (halves(), cut_out()):
        file = read_army(army_file(minifig(), emblem=as_data_url(encoded(picture, "PNG"))))
        keep_photos(file.photos)
        seat_added(night, price_army(file.army))
    with pdfplumber.open(io.BytesIO(pdf_for(player, night))) as document:
        assert len(document.pages[0].images) == 2


def test_each_army_has_a_pile_of_its_own_under_the_nights_prices(player, night):
    pdf = pdf_for(player, night)
    pages = pages_of(pdf)
    assert numbers_of_pages_with("Reds guard", pages) == [1, 2, 3]
    assert numbers_of_pages_with("Blues guard", pages) == [4, 5, 6]
    assert squeezed("against a budget of 27: 3 over") in pages[4]
    assert squeezed(HILL.objective) in pages[4]
    assert {face.page for face in faces_in(pdf)} == {3, 6}


def test_one_reference_sheet_has_what_any_army_needs(player, night):
    seat_added(
        night, priced({"design": minifig("explosive")}, reference={"advanced": True}), side=3
    )
    pages = pages_of(pdf_for(player, night))
    sheet = numbers_of_pages_with("chosen for these armies", pages)
    assert len(sheet) == 2
    assert "EXPLOSIONS" in "".join(pages[number] for number in sheet).upper()
    assert "OpportunityFire" in pages[-1]


def test_it_follows_the_remembered_habits_and_starts_each_pile_on_a_fresh_sheet(player, night):
    plain = faces_in(pdf_for(player, night, layout="duplex", paper="letter"))
    pdf_for(player, night, layout="duplex", paper="letter", back_offset_x="2")
    pdf = pdf_for(player, night)
    pages = pages_of(pdf)
    assert set(page_sizes(pdf)) == {(612, 792)}
    assert numbers_of_pages_with("army roster", pages) == [2, 6]
    assert numbers_of_pages_with("chosen for these armies", pages) == [10, 11]
    front, back = faces_in(pdf)[:2]
    assert (front.page, back.page) == (4, 5)
    assert back.left - plain[1].left == pytest.approx(2 * 72 / 25.4, abs=0.01)


def test_a_guest_prints_no_hidden_list_and_no_invitation(stranger, night):
    night.hidden_until = 3
    night.save()
    text = text_of(pdf_for(stranger, night))
    assert "Bluesguard" in text
    assert "Hiddenuntilallarein" in text
    assert "Reds" not in text
    assert night.token not in text


def test_after_the_start_each_roster_leads_to_its_army_in_the_battle(player, night):
    night.battle = Battle.objects.create(library=night.library, snapshots=[], sides=[])
    night.save()
    night.seats.filter(player="Ann").update(place=0)
    night.seats.filter(player="Bob").update(place=1)
    pages = pages_of(pdf_for(player, night))
    assert numbers_of_pages_with(night.battle.token, pages) == [0, 1, 4]
    assert numbers_of_pages_with("?army=1", pages) == [4]


def test_the_limit_on_cards_is_for_all_armies_together(player, night):
    refused = player.post(reverse("night-pdf", args=[night.pk]), {"blanks": 500})
    assert "the limit for one PDF is 1,000" in refused.text


def test_a_browser_is_sent_to_a_held_file_that_needs_no_cookie(player, night):
    page = player.post(reverse("night-pdf", args=[night.pk]), accept="text/html")
    assert Player().get(page.url).response.content.startswith(b"%PDF")
    assert player.get(reverse("night-download", args=[night.pk])).status == 410
    assert Player().get(reverse("night-download", args=[night.pk])).status == 404


def test_progress_counts_every_page_and_card(player, night):
    report = player.post(reverse("night-progress", args=[night.pk])).response.json()
    assert report["total"] == 1 + 2 * 3 + 1


def test_the_longest_scenario_loses_no_word_and_stays_on_the_paper(player, night):
    setup = " ".join(f"w{number}" for number in range(800))
    night.terms["scenario"] = {"name": "N" * 80, "setup": setup, "round_limit": 99}
    night.save()
    pdf = pdf_for(player, night)
    assert all(word in text_of(pdf) for word in ("w0w1", "w798w799", "9899TOTAL"))
    assert max(char["x1"] for char in chars_of(pdf) if char["page_number"] <= 2) < 596


@pytest.mark.parametrize("ruleset", ["2020", "quikwars"])
def test_the_other_games_print_too(player, ruleset):
    sample = next(found for found in samples().values() if found.army.ruleset == ruleset)
    page = player.owning(sample.army)
    night = stored_night(player.library_id, ruleset=ruleset)
    seat_owner(night, page, hands_in=True)
    seat_added(night, sample, side=2)
    pages = pages_of(pdf_for(player, night))
    assert pages[0].count(squeezed(sample.army.name)) == 4  # Twice who is in, and twice to score.
    assert len(numbers_of_pages_with("army roster", pages)) == 2
