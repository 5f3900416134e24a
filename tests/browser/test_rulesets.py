"""What is particular to a game is built in the editor, and reaches the PDF."""

from playwright.sync_api import expect

from tests.browser.steps import audit, download, expect_price, expect_total, follow, press, start
from tests.paper import faces_in, text_of


def printed_with_the_reference_sheet(page):
    follow(page, "Rules")
    audit(page)
    follow(page, "Print", exact=True)
    page.get_by_label("Reference sheet").check()
    return download(page, "Download PDF")


def test_a_specialist_is_built_and_printed(visitor, screen):
    page = start(visitor(screen))
    follow(page, "New minifig")
    page.get_by_label("Name", exact=True).fill("Doc")
    page.get_by_text("Or from a Specialist").click()
    page.get_by_role("radio", name="Medik").check()
    press(page, "Add the Signature Item")
    expect_price(page, "≈7")
    audit(page)
    press(page, "Save")
    expect(page.locator("#army-notes")).to_contain_text("Mixed editions")
    pdf = printed_with_the_reference_sheet(page)
    assert "Medikalkit" in faces_in(pdf)[0].text
    assert text_of(pdf).count("Ker-Triage!") >= 2


def test_a_quikwars_army_is_built_and_printed(visitor, screen):
    page = start(visitor(screen), "Start a QuikWars army")
    follow(page, "New minifig")
    page.get_by_label("What is its name?").fill("Crumb")
    page.get_by_role("radio", name="Hero The star").check()
    page.get_by_role("checkbox", name="Shield").check()
    expect(page.locator(".big-red .die")).to_have_count(3)
    audit(page)
    press(page, "Save")
    follow(page, "New construction")
    page.get_by_label("What is its name?").fill("Wagon")
    page.get_by_label("Wheels").fill("2")
    press(page, "Siege Weapon")
    page.get_by_label("Crew").fill("3")
    expect(page.locator(".big-plain .die")).to_have_count(4)
    press(page, "Save")
    expect_total(page, "2")
    audit(page)
    press(page, "Make the other side")
    expect(page.get_by_label("Army name")).to_have_value("New army: the other side")
    pdf = printed_with_the_reference_sheet(page)
    assert [face.text[:5] for face in faces_in(pdf)] == ["CRUMB", "WAGON"]
    assert "CP" not in text_of(pdf)
