"""One reference sheet for several armies."""

from armies.reference.sheet import sheet_context
from armies.samples import samples
from creations.rules.reference import Rule
from tests.builders import hero, minifig, priced


def sections_of(*armies):
    return [section for part in sheet_context(*armies)["parts"] for section in part.sections]


def terms_of(*armies):
    return {
        (section.title, block.term)
        for section in sections_of(*armies)
        for block in section.blocks
        if isinstance(block, Rule) and section.title != "House rules"
    }


def test_it_has_every_rule_of_each_armys_own_sheet():
    for ruleset in {sample.army.ruleset for sample in samples().values()}:
        armies = [sample for sample in samples().values() if sample.army.ruleset == ruleset]
        assert terms_of(*armies) == set().union(*map(terms_of, armies))


def test_heroes_of_different_armies_do_not_make_each_other_cranky():
    lone_hero = priced({"design": hero()})
    (heroes,) = [found for found in sections_of(lone_hero, lone_hero) if found.title == "Heroes"]
    assert heroes.blocks[-1].text.endswith("Each army’s roster says if it starts with any.")


def test_it_follows_the_choice_of_the_most():
    by_the_book = priced({"design": minifig()})
    revised = priced({"design": minifig()}, reference={"turn": "revised"})
    assert sections_of(by_the_book, revised, revised) == sections_of(revised, revised)
    assert sections_of(by_the_book, revised, revised) != sections_of(by_the_book, by_the_book)
