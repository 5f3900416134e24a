"""What a player does in a browser, and what every page must be like."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=15_000)

_UNTIL_SCROLLING_RESTS = """async () => {
  await document.fonts.ready;
  let stillFrames = 0;
  while (stillFrames < 10) {
    const before = scrollY;
    await new Promise(requestAnimationFrame);
    stillFrames = scrollY === before ? stillFrames + 1 : 0;
  }
}"""
_COUNT_CLICKS = """
addEventListener(
  "click",
  () => (sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1),
  { capture: true },
);
"""


def count_clicks(page):
    """From now on, on this page and on those that follow it."""
    page.add_init_script(_COUNT_CLICKS)
    page.evaluate(_COUNT_CLICKS)


def clicks_so_far(page):
    return int(page.evaluate("sessionStorage.clicks"))


def press(page, name, exact=False):
    page.get_by_role("button", name=name, exact=exact).first.click()


def follow(page, name, exact=False):
    page.get_by_role("link", name=name, exact=exact).first.click()
    page.wait_for_load_state()


def add_price(page, key, name, price):
    page.get_by_label("Item to price").select_option(key)
    press(page, "Add a house price")
    expect(page.get_by_label(name, exact=True)).to_be_focused()
    page.keyboard.type(price)


def edit(page, unit):
    """By its name, since a phone shows no pencil."""
    page.locator("#entries").get_by_role("link", name=unit, exact=True).first.click()
    page.wait_for_load_state()


def start(page, sample="Start an army"):
    """Presses a button that makes an army, and waits for that army's page."""
    press(page, sample)
    page.wait_for_url("**/armies/*/")
    return page


def imported(page, army_file):
    """Adds the bytes of an army file to the library, and waits for that army's page."""
    page.goto("/import/")
    upload = {"name": "army.json", "mimeType": "application/json", "buffer": army_file}
    page.get_by_label("Upload").set_input_files(upload)
    press(page, "Preview")
    press(page, "Add to my library")
    page.wait_for_url("**/armies/*/")
    return page


def download(page, name):
    """The bytes of the file that a button or a link gives."""
    button = page.get_by_role("button", name=name)
    link = page.get_by_role("link", name=name)
    with page.expect_download(timeout=60_000) as pending:
        button.or_(link).first.click()
    return pending.value.path().read_bytes()


def save(page):
    """Saves the editor or the details, and waits for the page that follows."""
    with page.expect_navigation(url=lambda url: not re.search("/(units|details|designs)/", url)):
        page.get_by_role("button", name="Save", exact=True).press("Enter")


def travel(page, step):
    """Runs a script that leaves the page, and waits until a new one has loaded."""
    page.evaluate(f"() => {{ window.left = true; setTimeout(() => {step}); }}")
    page.wait_for_function("() => !window.left && document.readyState === 'complete'", polling=50)


def back(page):
    travel(page, "history.back()")


def forward(page):
    travel(page, "history.forward()")


def reload(page):
    travel(page, "location.reload()")


def slow_line(page):
    """Half a second passes before each answer."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    line = {"offline": False, "latency": 500, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", line)


def drop_next_answer(page, address):
    """The server acts on the next request to that address, and the browser never hears of it."""

    def drop(route):
        route.fetch()
        route.abort()

    page.route(address, drop, times=1)


def hold_next_request(page, address):
    """Gives a list that will get that request, for the test to let through or to abort."""
    held = []
    page.route(address, lambda route: held.append(route), times=1)
    return held


def dismiss_dialogs(page):
    """Says no to each dialog from now on. Gives a list that will get their types."""
    asked = []

    def dismiss(dialog):
        asked.append(dialog.type)
        dialog.dismiss()

    page.on("dialog", dismiss)
    return asked


def expect_to_stay_in_view(locator):
    """A page that has just loaded may show something, and then scroll on to its #fragment."""
    expect(locator).to_be_in_viewport()
    locator.page.wait_for_load_state()
    locator.page.evaluate(_UNTIL_SCROLLING_RESTS)
    expect(locator).to_be_in_viewport()


def expect_total(page, total):
    expect(page.locator("#total")).to_have_text(total)
    assert_no_sideways_scrolling(page)


def expect_price(page, price):
    expect(page.locator("#price .stud")).to_have_text(price)
    assert_no_sideways_scrolling(page)


def assert_no_sideways_scrolling(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def serious_faults(page, scheme):
    """What axe finds when the system asks for that colour scheme."""
    page.emulate_media(color_scheme=scheme)
    violations = Axe().run(page).response["violations"]
    page.emulate_media(color_scheme="light")
    return [
        f"{scheme}, {violation['id']}: {node['html'][:120]}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]


def audit(page):
    """Axe finds no serious fault in either colour scheme, and nothing sticks out sideways."""
    faults = serious_faults(page, "light") + serious_faults(page, "dark")
    assert faults == [], f"{page.url}: {faults}"
    assert_no_sideways_scrolling(page)
