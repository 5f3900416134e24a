"""A restored page shows what is saved now, has fresh tokens, and saves just what it shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_price,
    audit,
    back,
    expect_price,
    expect_total,
    follow,
    forward,
    press,
    reload,
    save,
    start,
)
from tests.builders import EXAMPLES


@pytest.fixture(params=[True, False], ids=["cache on", "cache off"])
def back_forward_cache(request):
    return request.param


def name_field(page):
    return page.locator("#field-name")


def gear_kinds(page):
    return page.locator("#gear .item select").evaluate_all("all => all.map(one => one.value)")


def test_a_house_rule_is_taken_back_after_back(visitor):
    page = start(visitor())
    follow(page, "Details")
    page.get_by_label("Whole points").check()
    page.get_by_label("Notes").fill("First thoughts")
    add_price(page, "officer", "Officer", "7")
    save(page)
    expect(page.locator("#army-notes")).to_contain_text("rounded up")
    back(page)
    expect(page.get_by_label("Officer", exact=True)).to_have_value("7")
    page.get_by_label("Whole points").uncheck()
    page.get_by_label("Notes").fill("")
    page.get_by_label("Officer", exact=True).fill("")
    save(page)
    expect(page.locator("#army-notes")).not_to_contain_text("House rules")
    follow(page, "Details")
    expect(page.get_by_label("Notes")).to_have_value("")


def test_each_start_duplicate_and_copy_after_back_makes_a_new_army(visitor):
    page = visitor()
    armies = set()

    def press_twice(button):
        armies.add(start(page, button).url)
        back(page)
        armies.add(start(page, button).url)

    press_twice("Start an army")
    follow(page, "Details")
    press_twice("Duplicate this army")
    follow(page, "Share")
    press(page, "Make a link")
    follow(page, "See what they see")
    press_twice("Copy to my library")
    assert len(armies) == 6


def test_back_and_forward_show_the_latest_list(visitor):
    page = start(visitor())
    press(page, "Add Archer")
    expect_total(page, "9")
    follow(page, "Cards")
    back(page)
    assert page.locator("#total").inner_text() == "9"
    press(page, "One more Archer")
    expect_total(page, "18")
    forward(page)
    assert page.locator("#total").inner_text() == "18"


def test_a_name_corrected_after_back_revises_the_unit(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    for name in ("Gaurd", "Guard", "Gate guard"):
        name_field(page).fill(name)
        save(page)
        expect(page.locator(".entry h3")).to_have_text([name])
        back(page)


def test_a_lone_design_corrected_after_back_stays_one_design(visitor):
    page = visitor()
    follow(page, "Library")
    follow(page, "New design")
    for name in ("Gaurd", "Guard"):
        name_field(page).fill(name)
        save(page)
        expect(page.locator(".design h3 a")).to_have_text([name])
        back(page)


def test_rows_and_price_agree_after_leaving_and_after_a_reload(visitor):
    page = start(visitor())
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "New minifig")
    name_field(page).fill("Guard")
    for chip in ("Hand Weapon", "Shield", "Long-Ranged Weapon"):
        press(page, chip)
    save(page)
    follow(page, "Edit Guard")
    press(page, "Remove gear 1")
    follow(page, "Library")
    back(page)
    expect_price(page, "10")
    assert gear_kinds(page) == ["shield", "long-ranged-weapon"]
    expect(page.locator("#draft")).to_contain_text("This is what you had typed")

    page.get_by_role("group", name="Gear 2").get_by_label("Kind").select_option("heavy-weapon")
    reload(page)
    expect_price(page, "8")
    assert gear_kinds(page) == ["shield", "heavy-weapon"]
    save(page)
    expect(page.locator(".entry")).to_contain_text("Shield, Heavy Weapon")
    expect_total(page, "8")


def test_print_options_outlive_back(visitor):
    page = start(visitor())
    press(page, "Add Archer")
    follow(page, "Print")
    page.get_by_text("Units, blank cards").click()
    page.get_by_label("Blank cards").fill("20")
    press(page, "none")
    follow(page, "Library")
    back(page)
    expect(page.get_by_label("Blank cards")).to_have_value("20")
    expect(page.get_by_role("checkbox", name="Archer")).not_to_be_checked()


def test_back_from_an_import_keeps_the_paste_and_can_import_it_again(visitor):
    page = visitor()
    pasted = (EXAMPLES / "house-rules.json").read_text()
    follow(page, "Import it")
    page.get_by_label("Or paste").fill(pasted)
    press(page, "Preview")
    first = start(page, "Add to my library").url
    back(page)
    back(page)
    expect(page.get_by_label("Or paste")).to_have_value(pasted)
    press(page, "Preview")
    assert start(page, "Add to my library").url != first


class TestWithTheCacheOn:
    @pytest.fixture
    def back_forward_cache(self):
        return True

    def test_a_browser_that_keeps_pages_in_spite_of_no_store_gets_fresh_ones(self, visitor):
        def let_it_be_kept(route):
            response = route.fetch()
            route.fulfill(response=response, headers=response.headers | {"cache-control": ""})

        page = visitor()
        page.add_init_script("onpageshow = (event) => event.persisted && (sessionStorage.kept = 1)")
        page.route(page.url, let_it_be_kept, times=1)
        page.reload()
        first = start(page).url
        back(page)
        assert page.evaluate("sessionStorage.kept") == "1"
        assert start(page).url != first

    def test_a_draft_outlives_its_tab_and_is_offered_on_the_next_visit(self, visitor, screen):
        page = start(visitor(screen))
        army_url = page.url
        follow(page, "New minifig")
        name_field(page).fill("Half done")
        press(page, "Shield")
        later = page.context.new_page()
        page.close()  # Without any warning, as on an iPhone.

        later.goto(army_url)
        follow(later, "New minifig")
        expect(name_field(later)).to_have_value("")
        audit(later)
        press(later, "Restore it")
        expect_price(later, "5")
        save(later)
        expect(later.locator(".entry h3")).to_have_text(["Half done"])
        follow(later, "New minifig")
        expect(later.locator("#draft")).to_be_hidden()

    def test_a_discarded_draft_leaves_what_is_saved(self, visitor):
        page = start(visitor())
        page.on("dialog", lambda dialog: dialog.accept())
        follow(page, "Details")
        page.get_by_label("Notes").fill("Second thoughts")
        reload(page)
        expect(page.get_by_label("Notes")).to_have_value("Second thoughts")
        press(page, "Discard it")
        expect(page.get_by_label("Notes")).to_have_value("")
        expect(page.locator("#draft")).to_be_hidden()

    def test_a_draft_does_not_replace_another_tabs_save_unasked(self, visitor):
        page = start(visitor())
        page.on("dialog", lambda dialog: dialog.accept())
        press(page, "Add Archer")
        follow(page, "Edit Archer")
        name_field(page).fill("Mine")
        other = page.context.new_page()
        other.goto(page.url)
        name_field(other).fill("Theirs")
        save(other)
        reload(page)
        press(page, "Save")
        expect(page.locator("#refusal")).to_contain_text("changed in another tab")
        press(page, "Keep both")
        expect(page.locator(".entry h3")).to_have_text(["Theirs", "Mine"])
