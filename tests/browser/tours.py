"""Walks through every kind of page. Each tour yields a name whenever a page is ready to look at."""

from playwright.sync_api import expect

from tests.browser.steps import follow, press, start
from tests.builders import EXAMPLES


def open_tab(page, name):
    tab = page.get_by_role("navigation", name="This army").get_by_role("link", name=name)
    page.goto(tab.get_attribute("href"))


def pages_without_an_army(page):
    addresses = {
        "home": "/",
        "help": "/help/",
        "help with wide tables": "/help/rules/",
        "calculator": "/odds/",
        "charge": "/odds/charge/",
        "empty library": "/library/",
        "lone design": "/designs/new/",
        "2020 gallery": "/designs/new/?ruleset=2020",
        "2020 Creation": "/designs/new/?ruleset=2020&parts",
        "import": "/import/",
        "not found": "/nowhere/",
    }
    for name, address in addresses.items():
        page.goto(address)
        yield name


def pages_of_an_army(page):
    start(page, "Redkeep Guard")
    army_url = page.url
    yield "army"
    for tab in ("Details", "Cards", "Rules"):
        open_tab(page, tab)
        yield tab
    open_tab(page, "Print")
    expect(page.locator("#sheets img").first).to_be_visible(timeout=60_000)
    yield "print"
    page.goto(army_url)
    follow(page, "Compare")
    yield "compare"
    page.goto(army_url)
    page.locator(".entry h3 a").first.click()
    expect(page.locator("#preview .card").first).to_be_visible()
    yield "editor"


def pages_of_a_game_night(page):
    start(page, "Comet Company")
    open_tab(page, "Share")
    press(page, "Make a link")
    link = page.get_by_label("Share link").input_value()
    yield "share"
    page.goto(link)
    yield "opponent"
    page.goto("/")
    start(page, "Redkeep Guard")
    open_tab(page, "Play")
    page.get_by_label("share link").fill(link)
    press(page, "Compare")
    expect(page.locator(".heat").first).to_be_visible()
    yield "match-up"
    follow(page, "Start a battle")
    yield "new battle"
    press(page, "Start", exact=True)
    press(page, "Casualty")
    page.locator(".fighter.out").get_by_text("More").click()
    expect(page.get_by_role("button", name="Revive")).to_be_visible()
    yield "battle"
    page.locator("#tab-1").click()
    page.get_by_role("link", name="Battle tank").click()
    expect(page.get_by_role("dialog")).to_contain_text("Main gun")
    yield "card in a battle"
    press(page, "Close")
    page.locator("#end summary").click()
    press(page, "A draw")
    expect(page.locator("#result")).to_be_visible()
    yield "ended battle"
    follow(page, "Report")
    expect(page.locator("#losses")).to_be_attached()
    yield "report"


def pages_of_a_library(page):
    start(page, "Start a QuikWars army")
    yield "empty army"
    follow(page, "New minifig")
    yield "QuikWars editor"
    page.goto("/import/")
    page.get_by_label("Upload").set_input_files(EXAMPLES / "house-rules.json")
    press(page, "Preview")
    expect(page.get_by_role("heading", name="Graveyard Shift")).to_be_visible()
    yield "import preview"
    press(page, "Add to my library")
    page.wait_for_url("**/armies/*/")
    yield "army with warnings"
    press(page, "Get my recovery link")
    link = page.get_by_label("Recovery link").input_value()
    yield "recovery"
    page.goto("/library/")
    page.locator(".tile-actions").get_by_title("Delete").last.click()
    expect(page.locator("#bin")).to_be_visible()
    yield "library"
    page.goto("/library/bin/empty/")
    yield "emptying the bin"
    page.goto("/library/")
    page.locator(".design").get_by_role("link", name="Share").first.click()
    page.wait_for_url("**/share/")
    yield "sharing a design"
    page.context.clear_cookies()
    page.goto(link)
    yield "recovering"


def pages_that_bring_an_army_to_2020(page):
    start(page, "Comet Company")
    follow(page, "Copy to 2020")
    expect(page.locator("#carried")).to_be_visible()
    yield "preview of a copy"
    start(page, "Make the copy")
    yield "2020 army"
    follow(page, "See what was guessed")
    expect(page.locator("#carried")).to_be_visible()
    yield "guesses of a copy"
    page.goto("/import/")
    page.get_by_label("Upload").set_input_files(EXAMPLES / "generator-army.json")
    press(page, "Preview")
    expect(page.locator("#recount")).to_be_visible()
    yield "preview of a generator's file"


def pages_of_an_invitation(page):
    page.goto("/nights/new/")
    page.get_by_label("Budget").fill("50")
    page.get_by_text("House rules and prices").click()
    yield "hosting a night"
    press(page, "Make the invitation")
    link = page.get_by_label("Invitation link").input_value()
    night_url = page.url
    yield "empty night"
    page.goto(link)
    page.get_by_text("Take a sample").click()
    yield "invitation"
    start(page, "Bring Redkeep Guard")
    page.goto(night_url)
    press(page, "Hand in")
    expect(page.locator(".remarks")).to_be_visible()
    follow(page, "Add an army")
    page.get_by_label("from your library").select_option(label="Redkeep Guard")
    yield "adding to a night"
    press(page, "Add to the night")
    page.locator(".remarks summary").first.click()
    yield "night"
    follow(page, "Sides and handicaps")
    yield "sides"
    page.goto(night_url)
    follow(page, "Redkeep Guard")
    yield "list at a night"


TOURS = [
    pages_without_an_army,
    pages_of_an_army,
    pages_of_a_game_night,
    pages_of_an_invitation,
    pages_of_a_library,
    pages_that_bring_an_army_to_2020,
]
