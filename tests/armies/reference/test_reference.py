"""The reference sheet: what it holds for an army, and how it fills the paper."""

import io
from dataclasses import dataclass

import pdfplumber
import pytest

from armies.reference.sheet import sheet_context
from cards.sizes import CardStyle
from creations.rules.reference import Rule
from creations.rulesets.brikwars2005.catalogue import MINDS, SPECIALTIES
from tests.builders import AWKWARD_NAMES, built, hero, minifig, priced, weapon
from tests.paper import pdf_of, squeezed

ALWAYS = {
    "Dice",
    "Movement",
    "Action",
    "Response",
    "Making an attack",
    "Attack modifiers",
    "Minifig weapons",
    "Ranged Combat",
    "Close Combat",
    "Charge!",
}
NOTICE = "BrikWarsiscopyright"


def needing_everything(**reference):
    specialties = [{"kind": kind} for kind in SPECIALTIES]
    specialist = minifig("heavy-shield", "tool", specialties=specialties)
    creatures = [built(2, mind={"kind": kind}) for kind in MINDS]
    return priced(
        hero("explosive"),
        built(4, 2, move={"ground": 8}),
        built(6, 2, weapons=[weapon("launcher", 2)]),
        {"design": specialist, "squad": "First"},
        *creatures,
        reference=reference,
    )


def custom(name, text=""):
    return {"kind": "custom", "name": name, "cost": 1, "text": text}


def sections_of(army):
    return {section.title: section for section in sheet_context(army)["parts"][0].sections}


def words_of(army, title):
    blocks = sections_of(army)[title].blocks
    return " ".join(f"{block.lead} {block.text}" for block in blocks if isinstance(block, Rule))


def type_size_of(army):
    return sheet_context(army)["pages"]()[0].size


@dataclass
class Printout:
    pages: list[str]  # The text of each, without spaces.
    smallest_type: float


def printed(army, **options):
    """It also checks that no text runs off a page."""
    pdf = pdf_of(army, parts=("reference",), **options)
    pages = []
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            assert max(char["x1"] for char in page.chars) < page.width - 20
            assert max(char["bottom"] for char in page.chars) < page.height
            pages.append(squeezed("".join(char["text"] for char in page.chars)))
        return Printout(pages, min(round(char["size"], 2) for char in document.chars))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "squads", "turn"), [("a4", "2005", "book"), ("letter", "2010", "revised")]
)
def test_everything_fits_two_pages_and_the_1990s_stay_on_their_own(paper, squads, turn):
    army = needing_everything(squads=squads, turn=turn, advanced=True)
    printout = printed(army, paper=paper, printed_by="Sam")
    front, back, extra = printout.pages
    assert printout.smallest_type >= 6.5
    for page in printout.pages:
        assert NOTICE in page
        assert "PrintedbySam" in page
    for title in sections_of(army):
        assert squeezed(title.upper()) in front + back
    for specialty in SPECIALTIES.values():
        if specialty.name != "Heroic Ego":  # Heroes have their own section.
            assert squeezed(specialty.title) in back
    for words in ("1990s", "OpportunityFire", "NearMiss"):
        assert words in extra
        assert words not in front + back


@pytest.mark.slow
def test_a_plain_army_gets_two_pages_in_larger_type():
    plain = priced(minifig())
    assert type_size_of(plain) > type_size_of(needing_everything())
    printout = printed(plain, paper="letter", style=CardStyle(ink_saver=True))
    assert len(printout.pages) == 2


@pytest.mark.slow
@pytest.mark.parametrize("tricks", [3, 5, 8])
def test_columns_filled_to_the_brim_do_not_spill_over(tricks):
    specialties = [custom(f"T{n}", "Some long words about it. " * 20) for n in range(tricks)]
    army = priced(hero("explosive", specialties=specialties), built(4, 2, move={"ground": 8}))
    assert len(printed(army, paper="letter").pages) == 2


@pytest.mark.slow
def test_long_specialties_run_on_and_lose_no_text():
    texts = [f"{'Wide words wander. ' * 100}End{n}." for n in range(12)]
    names = AWKWARD_NAMES[:4]
    specialties = [custom(f"Trick {n}", text) for n, text in enumerate(texts)]
    specialties += [custom(name, "W" * 300) for name in names]
    printout = printed(priced(minifig(specialties=specialties)), paper="letter")
    assert len(printout.pages) > 2
    assert printout.smallest_type >= 6.5
    for page in printout.pages:
        assert NOTICE in page
        assert "BrikWarsreference" in page
    for text in texts + names:
        assert squeezed(text) in "".join(printout.pages)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_quikwars_is_one_page_without_points(paper):
    army = priced(ruleset="quikwars", reference={"advanced": True})
    [page] = printed(army, paper=paper).pages
    assert "CP" not in page
    for words in ('Steed10"3dice', 'Crewof34dice20"', "StupendousFeat", "Crash!", NOTICE):
        assert words in page


@pytest.mark.parametrize(
    ("entries", "extra"),
    [
        ([], set()),
        ([minifig("shield", "long-ranged-weapon"), built(0, mind={})], set()),
        ([hero()], {"Heroes"}),
        ([minifig("explosive")], {"Explosions"}),
        ([minifig(weapons=[weapon("rocket", 1)])], {"Explosions", "Manual Fire"}),
        ([minifig(weapons=[weapon("gun", 1)])], {"Manual Fire"}),
        ([minifig(weapons=[weapon("melee", 1)])], set()),
        ([built(6, 2)], {"Damage to Creations", "Buildings"}),
        ([built(1, 2)], {"Damage to Creations"}),
        ([built(1, move={"ground": 10})], {"Damage to Creations", "Operators"}),
        ([built(1, mind={"kind": "simple"})], {"Half Minds"}),
        ([{"design": minifig(), "squad": "First"}], {"Squads"}),
        ([minifig(template="officer")], {"Squads", "Specialties"}),
        (
            [{"id": "ox", "design": built(2, mind={})}, {"design": minifig(), "aboard": "ox"}],
            {"Damage to Creations", "Operators"},
        ),
    ],
)
def test_a_section_appears_only_if_the_army_needs_it(entries, extra):
    assert set(sections_of(priced(*entries))) == ALWAYS | extra


@pytest.mark.parametrize(
    ("title", "old", "new"),
    [
        ("Squads", "Forming Up", "Swap"),
        ("Movement", "must run straight", "whole turn’s path"),
        ("Action", "Armor 1d6", "Stacking bricks"),
    ],
)
def test_the_options_choose_the_wording(title, old, new):
    book = words_of(needing_everything(), title)
    later = words_of(needing_everything(squads="2010", turn="revised"), title)
    assert old in book
    assert old not in later
    assert new in later
    assert new not in book


def test_the_weapon_table_follows_house_rules_and_carried_2010_gear():
    def rows(army):
        [table] = sections_of(army)["Minifig weapons"].blocks
        return {name: figures for name, *figures in table.rows}

    book = rows(priced(minifig()))
    revised = rows(priced(minifig("tool"), house_rules={"revised_gear": True}))
    assert book["Heavy"] == ["4", "CC", "1d6+2"]
    assert revised["Heavy"] == ["3", "CC", "1d6+2"]
    assert set(revised) - set(book) == {"Tool (2010)"}


def test_only_the_army_s_own_crankiness_and_half_minds_are_given():
    army = priced({"design": hero(), "count": 3}, built(1, mind={"kind": "incompetent"}))
    assert "starts at −2" in words_of(army, "Heroes")
    assert [rule.term for rule in sections_of(army)["Half Minds"].blocks] == ["Incompetent"]


def test_specialties_are_listed_once_with_no_invented_effect():
    typed = {"kind": "sneak-attack", "text": "Double Damage from behind."}
    thief = minifig(name="Thief", specialties=[typed, custom("Juggling")])
    army = priced(minifig(template="sniper"), minifig(template="assassin"), thief)
    words = words_of(army, "Specialties")
    assert words.count("Stealth. Unofficial:") == 1
    assert "Sneak Attack. For Thief: Double Damage from behind." in words
    assert words.endswith("on: Juggling, Sniping, Spider Gymnastix.")
