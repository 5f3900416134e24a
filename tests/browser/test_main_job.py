"""From a pile of models to cards and a link, and the slips that happen on the way."""

from urllib.parse import urldefrag

from playwright.sync_api import expect

from tests.browser.steps import download, expect_price, expect_total, follow, press, start
from tests.paper import faces_in


def build_tank(page):
    follow(page, "New from parts")
    page.get_by_label("Name").fill("Mastodon")
    page.get_by_label("Size", exact=True).fill("6")
    page.get_by_label("Structure Level").select_option("3")
    page.get_by_label("Ground").fill("8")
    expect_price(page, "22")
    press(page, "Gun")
    gun = page.get_by_role("group", name="Weapon 1")
    gun.get_by_label("Size").fill("13")
    expect(page.locator("#preview")).to_contain_text("13 inches of weapons, but Size 6 carries 12")
    gun.get_by_label("Size").fill("many")
    expect(gun).to_contain_text('"many" is not a number')
    gun.get_by_label("Size").fill("4")
    expect_price(page, "34")
    expect(gun).not_to_contain_text("not a number")
    expect(page.locator(".gauge")).to_contain_text("4 of 12")
    expect(page.locator(".card.front")).to_contain_text("3d10")
    press(page, "Save")


def build_hero(page):
    follow(page, "New minifig")
    page.get_by_label("Name").fill("Voss")
    page.get_by_role("radio", name="Hero 11").check()
    press(page, "Heavy Weapon")
    expect_price(page, "14")
    press(page, "Save")


def test_from_first_visit_to_the_opponents_screen(visitor, screen):
    page = start(visitor(screen, service_workers="allow"))
    build_tank(page)
    build_hero(page)
    expect_total(page, "48")
    expect(page.locator("#remaining")).to_have_text("52 left")
    faces = faces_in(download(page, "Download PDF"))
    assert [face.text[:4] for face in faces] == ["MAST", "MAST", "VOSS"]

    army_url = urldefrag(page.url).url
    follow(page, "Share")
    press(page, "Make a link")
    opponent = visitor(screen, service_workers="allow")
    opponent.goto(page.get_by_label("Share link").input_value())
    expect_total(opponent, "48")
    expect(opponent.locator(".disclosure")).to_contain_text("no Operator")
    assert len(faces_in(download(opponent, "Download PDF"))) == 3

    token = opponent.locator("[name=csrfmiddlewaretoken]").first.input_value()
    attempt = {"csrfmiddlewaretoken": token, "name": "Mine now"}
    assert opponent.request.post(f"{army_url}heading/", form=attempt).status == 404
    assert opponent.goto(army_url).status == 404


def test_saves_without_javascript(visitor):
    page = start(visitor(java_script_enabled=False))
    follow(page, "New minifig")
    page.get_by_label("Name").fill("Plain")
    press(page, "Shield")
    page.get_by_label("Count").press("Enter")
    press(page, "One more Plain")
    expect(page.locator("#total")).to_have_text("10")


def test_quick_clicks_on_plus_all_count_but_a_double_click_duplicates_once(visitor):
    page = start(visitor())
    press(page, "Add Archer")
    page.get_by_label("One more Archer").click(click_count=5)
    expect_total(page, "54")
    page.get_by_label("Duplicate Archer").dblclick(delay=150)
    expect_total(page, "63")
    page.reload()
    expect_total(page, "63")


def test_a_failed_request_shows_and_keeps_the_input(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.route("**/preview/", lambda route: route.abort())
    page.get_by_label("Name").fill("Kept")
    expect(page.locator("#failure")).to_contain_text("did not answer")
    page.unroute("**/preview/")
    press(page, "Shield")
    expect(page.locator(".card.front")).to_contain_text("Kept")
    expect(page.locator("#failure")).to_be_hidden()


def test_a_bad_count_gets_its_message_at_the_field(visitor):
    page = start(visitor())
    press(page, "Add Archer")
    page.get_by_label("Count of Archer").fill("1e9")
    page.get_by_label("Count of Archer").press("Enter")
    expect(page.locator(".stepper .error")).to_contain_text("the limit is 1 to 999")
    press(page, "Add Pony")
    expect_total(page, "15")
    expect(page.get_by_label("Count of Archer")).to_have_value("1e9")


def test_rows_come_and_go_without_the_server(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.route("**/preview/", lambda route: None)  # It is never answered.
    page.get_by_label("Name", exact=True).fill("Quick")
    for chip in ("Hand Weapon", "Shield", "Custom item"):
        press(page, chip)
    page.keyboard.type("Lamp\n")
    press(page, "Remove gear 1")
    expect(page.get_by_role("group", name="Gear 2").get_by_label("Name")).to_have_value("Lamp")
    press(page, "Save")
    expect_total(page, "6")


def test_the_paper_choice_outlives_a_change_and_undo_gets_the_focus(visitor):
    page = start(visitor(locale="en-US"))
    page.get_by_label("Paper").select_option("a4")
    press(page, "Add Archer")
    page.get_by_label("Remove Archer").press("Enter")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect_total(page, "9")
    expect(page.get_by_label("Paper")).to_have_value("a4")
