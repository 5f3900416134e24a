"""Reading without a signal, with the service worker on and a real line that drops."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line
from tests.browser.offline_steps import (
    expect_a_copy,
    forget_http_cache,
    storage,
    wait_until,
    wait_until_gone,
    wait_until_kept,
)
from tests.browser.steps import audit, back, expect_total, follow, imported, press, reload, start
from tests.builders import army_file, minifig
from tests.images import as_data_url, encoded, halves

PHONE = {"width": 360, "height": 640}
PHOTO = as_data_url(encoded(halves(), "PNG"))
GUARDS = army_file({"design": minifig(name="Guard") | {"photo": PHOTO}}, name="Night Watch")
ALL_HAS_LOADED = """async () => {
  for (const image of document.images) {
    image.loading = "eager";
    await image.decode();
  }
  await document.fonts.ready;
  return [...document.fonts].map((font) => font.status);
}"""


@pytest.fixture
def line(site):
    line = Line(site)
    yield line
    line.close()


@pytest.fixture
def phone(visitor, line):
    """Opens an address in a new profile, as the first page that it sees through the line."""

    def arrive(path="/"):
        page = visitor(PHONE, service_workers="allow")
        page.goto(line.url + path)
        return page

    return arrive


def shared_path(owner):
    follow(owner, "Share")
    press(owner, "Make a link")
    return urlsplit(owner.get_by_label("Share link").input_value()).path


def test_the_first_page_ever_opened_is_readable_with_its_photo_fonts_and_age(visitor, phone, line):
    page = phone(shared_path(imported(visitor(), GUARDS)))
    wait_until_kept(page)
    line.cut()
    forget_http_cache(page)
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 3.5 * 3600)
    page.reload()
    expect_a_copy(page, "3 hours ago")
    expect_total(page, "4")
    expect(
        page.locator(".card [src^='/photos/'], .card [style*='/photos/']").first
    ).to_be_attached()
    assert set(page.evaluate(ALL_HAS_LOADED)) == {"loaded"}
    follow(page, "Army file")
    expect(page.locator("#failure")).to_contain_text("That needs the server")

    follow(page, "Rules", exact=True)
    expect(page.locator("h1")).to_have_text("No connection")
    expect(page.locator("#copies a")).to_contain_text(["Night Watch"])
    line.mend()
    expect(page.locator(".reference")).to_be_visible()


def test_an_army_is_kept_as_last_edited_and_its_copy_takes_no_edits(phone, line):
    page = start(phone())
    press(page, "Add Archer")
    expect_total(page, "9")
    wait_until_kept(page, "toast-success")
    line.cut()
    page.reload()
    expect_a_copy(page)
    expect_total(page, "9")
    expect(page.locator("#toasts .toast")).to_have_count(0)
    page.get_by_role("button", name="Add Archer").click(force=True)  # It is greyed.
    expect(page.locator("#failure")).to_contain_text("That needs the server")
    audit(page)
    page.goto(line.url)
    expect(page.locator("#copies a")).to_contain_text(["Your army"])
    audit(page)

    follow(page, "New army")
    line.mend()
    expect(page.locator("#stored-copy")).to_have_count(0)
    expect_total(page, "9")


def test_a_page_that_stays_open_still_queues_its_changes(phone, line):
    page = start(phone())
    wait_until_kept(page)
    line.cut()
    press(page, "Add Archer")
    expect(page.locator("#failure")).to_contain_text("Not saved yet")
    line.mend()
    expect_total(page, "9")


def test_a_hanging_line_gives_the_copy_and_a_good_one_never_does(phone, line):
    page = start(phone())
    wait_until_kept(page)
    line.hang()
    page.reload()
    expect_a_copy(page)
    line.mend()
    expect(page.locator("#stored-copy")).to_have_count(0)

    follow(page, "Cards", exact=True)
    other_tab = page.context.new_page()
    other_tab.goto(page.url.removesuffix("cards/"))
    press(other_tab, "Add Archer")
    expect_total(other_tab, "9")
    back(page)
    expect_total(page, "9")
    line.delay(urlsplit(page.url).path, 6)  # A slow server is no reason for a copy.
    reload(page)
    assert page.locator("#stored-copy").count() == 0


def test_the_tracker_survives_a_reload_with_its_latest_board_and_waiting_taps(phone, line):
    page = start(phone(), "Redkeep Guard")
    follow(page, "Play")
    follow(page, "Start a battle")
    press(page, "Start", exact=True)
    page.locator("#end-turn").click()
    expect(page.locator("#turn")).to_contain_text("Round 2")
    wait_until_kept(page, "Round 2")
    line.cut()
    page.locator("#end-turn").click()
    page.reload()
    expect_a_copy(page)
    expect(page.locator("#turn")).to_contain_text("Round 2")
    expect(page.locator("#waiting")).to_contain_text("1 tap will be sent")
    page.locator("#end-turn").press("Enter")
    expect(page.locator("#waiting")).to_contain_text("2 taps will be sent")
    line.mend()
    expect(page.locator("#stored-copy")).to_have_count(0)
    expect(page.locator("#turn")).to_contain_text("Round 4")


def test_a_choice_of_army_on_a_copy_counts_once_the_line_is_back(phone, line):
    page = start(phone(), "Redkeep Guard")
    page.goto(line.url)
    start(page, "Comet Company")
    follow(page, "Play")
    follow(page, "Start a battle")
    page.locator("#army1").select_option(label="Redkeep Guard")
    press(page, "Start", exact=True)
    wait_until_kept(page, "Round 1")
    line.cut()
    page.get_by_text("Choose your army").click()
    page.locator("#which-army").get_by_role("link", name="Redkeep Guard").click()
    expect_a_copy(page)
    line.mend()
    expect(page.locator("#army-1 .you")).to_be_visible()


def test_a_night_is_kept_with_the_guests_that_came_while_it_was_open(visitor, phone, line):
    host = phone("/nights/new/")
    host.get_by_label("Name of the night").fill("Friday")
    press(host, "Make the invitation")
    guest = visitor()
    guest.goto(urlsplit(host.get_by_label("Invitation link").input_value()).path)
    guest.get_by_label("Your name").fill("Adelheid")
    guest.get_by_text("Take a sample").click()
    start(guest, "Bring Comet Company")
    wait_until_kept(host, "Adelheid")
    line.cut()
    host.reload()
    expect_a_copy(host)
    expect(host.locator(".seats")).to_contain_text("Adelheid")
    expect(host.locator("#failure")).to_be_hidden()


def test_a_revoked_link_goes_with_its_rules_and_photo_without_being_opened(visitor, phone, line):
    owner = imported(visitor(), GUARDS)
    path = shared_path(owner)
    page = phone(path)
    wait_until_kept(page)
    follow(page, "Rules", exact=True)
    wait_until_kept(page)
    assert any(address.startswith("/photos/") for address in storage(page))
    press(owner, "Revoke")
    expect(owner.get_by_label("Share link")).to_have_count(0)
    page.goto(line.url)
    wait_until_gone(page, path)
    wait_until_gone(page, "/photos/")


def test_a_deleted_army_goes(phone, line):
    page = imported(phone(), GUARDS)
    page.goto(line.url + urlsplit(page.url).path)  # Cookies know no port, so it is still the owner.
    wait_until_kept(page)
    follow(page, "Library")
    with page.expect_navigation():
        press(page, "Delete")
    wait_until_gone(page, "/armies/")
    wait_until_gone(page, "/photos/")


def test_a_device_that_is_signed_out_loses_its_copies_and_never_kept_a_key(visitor, phone, line):
    desktop = imported(visitor(), GUARDS)
    link = shared_path(desktop)
    follow(desktop, "Recovery")
    press(desktop, "Get my")
    recovery_path = urlsplit(desktop.locator(".copy input").input_value()).path
    page = phone(recovery_path)
    press(page, "Open my armies")
    follow(page, "Night Watch")
    wait_until_kept(page)
    page.goto(line.url + link)
    wait_until_kept(page)
    assert recovery_path.split("/")[2] not in str(storage(page))

    desktop.goto("/recovery/")
    desktop.locator("[name=sign_out]").evaluate("box => (box.checked = true)")
    with desktop.expect_navigation():
        desktop.locator("form:has([name=sign_out])").evaluate("form => form.submit()")
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until(page, lambda: "Night Watch" not in "".join(storage(page).values()))


@pytest.mark.parametrize("limit", ["SITE.maxCopies = 2", "SITE.maxBytes = await roomForTwo()"])
def test_the_oldest_copy_makes_way_when_there_are_too_many_or_too_large(phone, line, limit):
    page = phone("/help/hosting/")
    wait_until_kept(page)
    page.goto(f"{line.url}/help/rules/")
    wait_until_kept(page)
    worker = next(each for each in page.context.service_workers if each.url.startswith(line.url))
    worker.evaluate(f"""async () => {{
      const roomForTwo = async () => {{
        const sizes = [...(await fileSizes()).values(), ...(await allLabels()).map((l) => l.size)];
        return sizes.reduce((sum, size) => sum + size);
      }};
      {limit};
    }}""")
    page.goto(f"{line.url}/help/hosting/")
    page.goto(f"{line.url}/help/army-file/")
    wait_until_kept(page)
    wait_until_gone(page, "/help/rules/")
