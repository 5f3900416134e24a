"""An army of the 2020 edition is built, printed and shared."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import (
    audit,
    back,
    download,
    expect_price,
    expect_total,
    follow,
    press,
    reload,
    save,
    slow_line,
    start,
)
from tests.browser.tours import open_tab
from tests.paper import faces_in, text_of

OF_2005 = re.compile(r"\bCP\b|§")


def assert_nothing_of_2005(page):
    """Not even in what is folded away, or in a tooltip. Random tokens may have any letters."""
    html = re.sub(r"[\w-]{20,}", "", page.content())
    assert OF_2005.findall(html) == [], page.url


def build_sniper(page):
    follow(page, "New minifig")
    page.get_by_label("Name", exact=True).fill("Hawkeye")
    page.get_by_text("more Specialists").click()
    page.get_by_role("radio", name="Sniper").check()
    press(page, "Long-Ranged Weapon")
    expect(page.locator("#preview")).to_contain_text("Sniping")
    expect_price(page, "1")
    audit(page)
    assert_nothing_of_2005(page)
    save(page)


def build_tank(page):
    follow(page, "New Creation")
    page.get_by_label("Name", exact=True).fill("Mastodon")
    page.get_by_label("One inch of Size more").click(click_count=3)
    press(page, "One Move Enhancement more")
    page.get_by_label("One Armor Enhancement more").click(click_count=3)
    expect(page.get_by_label("Armor", exact=True)).to_have_accessible_description("3d10 Next: 4d10")
    expect(page.locator("#allowance")).to_contain_text("1 left")
    page.get_by_label("Half Speed").check()
    expect(page.locator("#allowance")).to_contain_text("2 left")
    press(page, "Gun", exact=True)
    gun = page.get_by_role("group", name="Weapon 1")
    gun.get_by_label("Size").fill("4")
    gun.get_by_text("Its own stats").click()
    gun.get_by_label("Range").fill("30")
    expect(page.locator("#power")).to_contain_text("4 of 12")
    expect_price(page, "6")
    audit(page)
    assert_nothing_of_2005(page)
    save(page)


def recruit(page, name, count):
    press(page, f"Add {name}")
    page.get_by_label(f"Count of {name}").fill(str(count))
    page.get_by_label(f"Count of {name}").press("Enter")


def test_a_25_unit_inch_army_is_built_printed_and_shared(visitor, screen):
    page = start(visitor(screen), "Start a BrikWars 2020 army")
    assert_nothing_of_2005(page)
    build_sniper(page)
    build_tank(page)
    recruit(page, "Archer", 14)
    expect_total(page, "21")
    recruit(page, "Space ranger", 2)
    expect_total(page, "25")
    expect(page.locator("#remaining")).to_have_text("0 left")
    assert_nothing_of_2005(page)

    for tab in ("Details", "Cards", "Rules", "Print"):
        open_tab(page, tab)
        assert_nothing_of_2005(page)
    page.get_by_label("Reference sheet").check()
    pdf = download(page, "Download PDF")
    assert {"HAWK", "MAST", "ARCH", "SPAC"} <= {face.text[:4] for face in faces_in(pdf)}
    assert "25Ü" in text_of(pdf)
    assert "CP" not in text_of(pdf)

    open_tab(page, "Share")
    press(page, "Make a link")
    link = page.get_by_label("Share link").input_value()
    assert_nothing_of_2005(page)
    opponent = visitor(screen)
    opponent.goto(link)
    expect_total(opponent, "25")
    expect(opponent.locator(".disclosure")).to_contain_text('Gun with Range 30"')
    assert_nothing_of_2005(opponent)


def test_steps_outlast_a_slow_line_a_reload_a_change_of_mind_and_back(visitor):
    page = visitor()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/designs/new/?ruleset=2020&parts")
    slow_line(page)
    page.get_by_label("Name", exact=True).fill("Keep")
    page.get_by_label("One inch of Size more").click(click_count=5)
    page.get_by_label("Half Speed").check()
    for _ in range(3):
        page.get_by_label("One Armor Enhancement more").press("Enter")
    expect(page.get_by_label("One Armor Enhancement more")).to_be_focused()
    page.get_by_role("radio", name="Hero").check()
    expect_price(page, "2")
    reload(page)
    page.get_by_role("radio", name="Creation").check()
    expect_price(page, "8")
    expect(page.locator("#allowance")).to_contain_text("1 left")
    save(page)
    back(page)
    expect(page.get_by_label("Armor", exact=True)).to_have_value("3")
    expect(page.get_by_label("Half Speed")).to_be_checked()


def test_a_long_price_and_its_warnings_fit_the_price_bar_of_a_phone(visitor):
    page = start(visitor(SCREENS["phone"]), "Start a BrikWars 2020 army")
    follow(page, "New Creation")
    page.get_by_label("Name", exact=True).fill("Truck")
    press(page, "Gun", exact=True)
    page.get_by_role("group", name="Weapon 1").get_by_label("Size").fill("8")
    page.get_by_text("Your own values").click()
    page.get_by_label("Own Value").fill("30½")
    expect_price(page, "30½*")
    expect(page.locator("#price")).to_contain_text("2 warnings")
    for part in ("#price .stud", "#price"):
        assert page.locator(part).evaluate("box => box.scrollWidth <= box.clientWidth"), part
