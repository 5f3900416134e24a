"""The battle's board on a small phone and on a desktop."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import audit, follow, imported, press, start
from tests.builders import army_file, minifig

_SMALL_TARGETS = """() => [...document.querySelectorAll("#taps :is(button, a, summary, label)")]
  .filter((target) => target.checkVisibility())
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML)"""


def open_battle(page, sides):
    """Of the library's latest army against itself, for a scenario with a long Objective."""
    page.goto("/battles/new/")
    page.locator("details").evaluate_all("folds => folds.forEach((fold) => (fold.open = true))")
    for place, side in enumerate(sides):
        page.locator(f"#army{place}").select_option(index=1)
        page.locator(f"#side{place}").select_option(side)
    page.locator("[value=the-golden-brick]").check()
    press(page, "Start", exact=True)
    page.wait_for_url("**/b/**")
    page.evaluate("document.fonts.ready")
    return page


def row(page, name, army=0):
    return page.locator(f"#army-{army}").get_by_role("group", name=name, exact=True)


@pytest.mark.parametrize("sample", ["castle", "ironworks", "storm-court", "quikwars"])
def test_six_rows_fit_between_the_objective_and_the_turn_bar(visitor, sample):
    sample_file = files("armies.samples").joinpath(f"{sample}.json").read_bytes()
    page = open_battle(imported(visitor(SCREENS["phone"]), sample_file), sides="1212")
    expect(page.locator("#scenario")).to_be_in_viewport(ratio=1)
    sixth = page.locator("#army-0 .fighter").nth(5).bounding_box()
    assert sixth["y"] + sixth["height"] <= page.locator("#dock").bounding_box()["y"]
    expect(page.locator(".front:visible")).to_have_count(1)


def test_more_focus_and_scroll_stay_while_another_player_taps(visitor):
    phone = open_battle(start(visitor(SCREENS["phone"]), "Redkeep Guard"), sides="12")
    desktop = visitor()
    desktop.goto(phone.get_by_label("Battle link").input_value())
    audit(desktop)
    follow(desktop, "B Redkeep Guard 2")
    ours, theirs = (desktop.locator(f"#army-{army}").bounding_box() for army in (1, 0))
    assert ours["y"] == theirs["y"]
    assert ours["x"] < theirs["x"]

    phone.locator("#tab-1").click()
    row(phone, "Crew", 1).get_by_text("More").click()
    disrupted = row(phone, "Crew", 1).get_by_role("button", name="Disrupted")
    disrupted.focus()
    scrolled = phone.evaluate("scrollY")
    assert scrolled > 0
    desktop.locator("#scenario summary").click()
    desktop.locator("#deed-1 button").last.click()
    row(desktop, "Archer", 1).get_by_role("button", name="Casualty").click()
    expect(row(phone, "Archer", 1)).to_contain_text("1 of 2")
    expect(phone.locator("#score-2")).to_contain_text("3")
    expect(disrupted).to_be_focused()
    expect(disrupted).to_be_in_viewport()
    assert phone.evaluate("scrollY") == scrolled

    for fold in ("#log", "#end", "#scenario"):
        phone.locator(f"{fold} summary").press("Enter")
    assert phone.evaluate(_SMALL_TARGETS) == []
    audit(phone)


def test_the_armies_tabs_work_without_a_script(visitor):
    page = open_battle(start(visitor(SCREENS["phone"]), "Redkeep Guard"), sides="12")
    plain = visitor(SCREENS["phone"], java_script_enabled=False)
    plain.goto(page.url)
    plain.locator("#tab-1").click()
    row(plain, "Archer", 1).get_by_role("button", name="Casualty").click()
    expect(row(plain, "Archer", 1)).to_contain_text("1 of 2")
    expect(plain.locator("#army-0")).to_be_hidden()
    expect(plain.locator("#undo")).to_contain_text("Archer 1 fell")


def test_a_large_battle_fetches_a_rows_more_into_the_dialog(visitor):
    names = [f"Soldier {number}" for number in range(120)]
    host = army_file({"design": minifig(), "count": len(names), "names": names})
    page = open_battle(imported(visitor(SCREENS["phone"]), host), sides="12")
    row(page, "Soldier 3").get_by_role("link", name="More").click()
    page.get_by_role("dialog").get_by_role("button", name="Disrupted").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(row(page, "Soldier 3").locator("mark")).to_have_text("Disrupted")
