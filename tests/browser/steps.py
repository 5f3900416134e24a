import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=15_000)


def press(page, name, exact=False):
    page.get_by_role("button", name=name, exact=exact).first.click()


def follow(page, name, exact=False):
    page.get_by_role("link", name=name, exact=exact).first.click()
    page.wait_for_load_state()


def start(page, sample="Start an army"):
    press(page, sample)
    page.wait_for_url("**/armies/*/")
    return page


def download(page, name):
    with page.expect_download(timeout=60_000) as pending:
        page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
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


def expect_total(page, total):
    expect(page.locator("#total")).to_have_text(total)
    assert_no_sideways_scrolling(page)


def expect_price(page, price):
    expect(page.locator("#price .stud")).to_have_text(price)
    assert_no_sideways_scrolling(page)


def assert_no_sideways_scrolling(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def audit(page):
    """Axe finds no serious fault, and nothing sticks out sideways."""
    violations = Axe().run(page).response["violations"]
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert [(v["id"], node["html"][:120]) for v in serious for node in v["nodes"][:3]] == [], (
        page.url
    )
    assert_no_sideways_scrolling(page)
