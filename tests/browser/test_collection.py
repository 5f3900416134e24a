"""From a real collection to tonight's army, counted in clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import (
    audit,
    back,
    clicks_so_far,
    count_clicks,
    expect_total,
    follow,
    imported,
    press,
    reload,
    slow_line,
    start,
)
from tests.builders import army_file, built, hero, minifig

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
SHIP = built(10, 1, name="Ship")


def six_minifigs(*more):
    return army_file(*[minifig("hand-weapon", "shield", name=name) for name in SIX], *more)


def collection():
    """265 CP, for a night of 150."""
    tank = built(6, 3, name="Tank", move={"ground": 8}, weapons=[{"kind": "gun", "size": 4}])
    return army_file(
        hero("heavy-weapon", name="Captain"),
        {"design": tank, "id": "tank", "count": 2},
        {"design": minifig(name="Driver"), "count": 2, "aboard": "tank"},
        {"design": minifig("hand-weapon", "shield", name="Guard"), "count": 9},
        {"design": minifig("long-ranged-weapon", name="Archer"), "count": 8},
        built(10, 4, name="Keep"),
        budget=150,
    )


def tick(page, name):
    page.get_by_role("checkbox", name=f"Select {name}", exact=True).click()


def expect_lines(page, names):
    expect(page.locator("#entries h3")).to_have_text(names)


def line(page, name):
    return page.locator("[data-line]").filter(has=page.get_by_role("heading", name=name))


def drag(page, name, target, height):
    """Drops a line on another, that far down it: from 0 at its top to 1 at its bottom."""
    spot = {"x": 200, "y": line(page, target).bounding_box()["height"] * height}
    line(page, name).locator(".handle").drag_to(line(page, target), target_position=spot)


def test_twelve_named_minifigs_of_four_kinds_take_at_most_12_clicks(visitor, screen):
    kinds = {
        "Archer": "Edda, Finn, Gwen",
        "Buccaneer": "Hal, Ida, Jo",
        "Halberdier": "Kit, Lou, Max",
        "Sword guard": "Ned, Oda, Pia",
    }
    page = visitor(screen)
    count_clicks(page)
    start(page)
    for kind in kinds:
        press(page, f"Add {kind}")
    for kind, names in kinds.items():
        page.get_by_label(f"Models of {kind}").click()
        page.keyboard.type(f"{names}\n")
    expect(page.locator("#budget .key")).to_contain_text("12 models")
    assert clicks_so_far(page) <= 12
    reload(page)
    expect(page.locator(".entry")).to_have_count(4)
    for kind, names in kinds.items():
        expect(page.get_by_label(f"Models of {kind}")).to_have_value(names)


def test_a_squad_of_six_entries_takes_at_most_9_clicks(visitor, screen):
    page = imported(visitor(screen), six_minifigs())
    count_clicks(page)
    for name in SIX:
        tick(page, name)
    audit(page)
    press(page, "Form a Squad")
    page.get_by_label("Rename Squad 1").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("Watch\n")
    expect_lines(page, ["Watch", *SIX])
    expect(page.locator(".squad")).to_contain_text("6 models")
    assert clicks_so_far(page) <= 9
    expect(page.locator("#selection")).to_be_hidden()


def test_a_collection_of_265_is_cut_to_150_in_at_most_3_clicks(visitor, screen):
    page = imported(visitor(screen), collection())
    expect_total(page, "265")
    count_clicks(page)
    follow(page, "Fit to budget")
    audit(page)
    page.locator("#fit .primary").click()
    expect_total(page, "150")
    assert clicks_so_far(page) <= 3
    expect(page.locator(".warning")).to_have_count(0)
    audit(page)
    back(page)
    expect_total(page, "150")
    expect(page.locator("#fit")).to_have_count(0)


def test_a_pin_keeps_an_entry_and_the_proposal_stays_open(visitor):
    page = imported(visitor(), collection())
    follow(page, "Fit to budget")
    name = page.locator("#fit li b").first.inner_text()
    press(page, f"Pin {name}")
    expect(page.get_by_role("button", name=f"Unpin {name}")).to_be_visible()
    page.locator("#fit .primary").click()
    expect(page.locator("#at-home")).to_be_visible()
    expect(page.locator("#at-home")).not_to_contain_text(name)


@pytest.mark.parametrize("army", [six_minifigs, collection])
def test_a_phone_shows_the_first_unit_at_once(visitor, army):
    page = imported(visitor(SCREENS["phone"]), army())
    expect(page.locator(".entry").first).to_be_in_viewport(ratio=1)


def test_five_rows_fit_on_a_phone_below_the_budget_bar(visitor):
    page = imported(visitor(SCREENS["phone"]), six_minifigs())
    rows = page.locator(".entry")
    rows.nth(4).evaluate("row => scrollBy(0, row.getBoundingClientRect().bottom - innerHeight)")
    bar = page.locator("#budget").bounding_box()
    assert rows.first.bounding_box()["y"] >= bar["y"] + bar["height"]


def test_one_tap_leaves_an_entry_at_home_and_one_brings_it_back(visitor):
    page = imported(visitor(SCREENS["phone"], has_touch=True), six_minifigs())
    page.get_by_label("Leave Bo at home").tap()
    expect_total(page, "35")
    page.get_by_label("Bring along Bo").tap()
    expect_lines(page, SIX)


def test_lines_are_dragged_into_order_into_a_squad_and_aboard(visitor):
    watch = {"design": minifig(name="Scout"), "squad": "Watch"}
    page = imported(visitor(), army_file(minifig(name="Ann"), minifig(name="Bo"), SHIP, watch))
    drag(page, "Bo", "Ann", 0.1)
    expect_lines(page, ["Bo", "Ann", "Ship", "Watch", "Scout"])
    drag(page, "Ann", "Watch", 0.6)
    expect(page.locator(".squad")).to_contain_text("2 models")
    drag(page, "Watch", "Ship", 0.5)
    expect(page.locator(".tag", has_text="Aboard Ship")).to_have_count(2)
    expect_lines(page, ["Bo", "Ship", "Watch", "Scout", "Ann"])
    press(page, "Undo")
    expect(page.locator(".tag", has_text="Aboard Ship")).to_have_count(0)


def test_the_keyboard_alone_puts_entries_aboard(visitor):
    page = imported(visitor(), six_minifigs(SHIP))
    page.get_by_label("Select Ann").press("Space")
    page.get_by_label("Select Cy").press("Space")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Form a Squad")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("Aboard S")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_lines(page, ["Bo", "Di", "Ed", "Flo", "Ship", "Ann", "Cy"])


def test_shift_ticks_a_run_of_lines(visitor):
    page = imported(visitor(), six_minifigs())
    tick(page, "Bo")
    page.get_by_label("Select Ed").click(modifiers=["Shift"])
    press(page, "Remove all")
    expect_lines(page, ["Ann", "Flo"])


def test_the_selection_outlives_another_change_on_a_slow_line(visitor):
    page = imported(visitor(), six_minifigs(SHIP))
    slow_line(page)
    press(page, "One more Ann")
    tick(page, "Bo")
    page.get_by_label("Where to put them").select_option(label="Aboard Ship")
    expect(page.get_by_label("Count of Ann")).to_have_value("2")
    press(page, "Move them")
    expect(line(page, "Bo")).to_contain_text("Aboard Ship")


def test_a_refusal_keeps_the_selection(visitor):
    page = imported(visitor(), six_minifigs())
    tick(page, "Bo")
    press(page, "Move them")
    expect(page.locator("#failure")).to_contain_text("Choose where")
    expect(page.get_by_label("Select Bo")).to_be_checked()
