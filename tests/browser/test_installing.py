"""Installing the site, a new release reaching a phone, and a local network without HTTPS."""

import shutil

from playwright.sync_api import expect

from cards import folders
from scripts.harness.chromium import LAN_HOST
from scripts.harness.program import serving
from tests.browser.line import Line
from tests.browser.offline_steps import (
    expect_a_copy,
    forget_http_cache,
    storage,
    wait_until,
    wait_until_kept,
)
from tests.browser.steps import expect_total, press, start


def test_chromium_finds_nothing_against_installing_the_site(visitor):
    page = visitor(service_workers="allow")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # As all our profiles are.


def install_with_its_own_static_files(folder):
    """Lays `cards` out as a wheel does. Gives the path of its site.js."""
    package = shutil.copytree(folders.PACKAGE, folder / "cards", ignore=lambda *_: ["bundled"])
    for bundled in (folders.STATIC, folders.TEMPLATES, folders.DOCS):
        shutil.copytree(bundled, package / "bundled" / bundled.name)
    return package / "bundled" / "static" / "brikwars_site" / "site.js"


def test_a_new_release_reaches_every_page_and_an_old_copy_keeps_its_own_scripts(visitor, tmp_path):
    script = install_with_its_own_static_files(tmp_path)
    source = script.read_text()
    script.write_text(f"{source}window.edition = 'old';")
    page = visitor(service_workers="allow")
    with serving(tmp_path, PYTHONPATH=str(tmp_path)) as server:
        line = Line(server.url)
        page.goto(f"{line.url}/help/hosting/")
        wait_until_kept(page)
        left_open = page.context.new_page()
        left_open.goto(line.url)
        wait_until_kept(start(left_open))
        line.cut()

    script.write_text(f"{source}window.edition = 'new';")
    with serving(tmp_path, PYTHONPATH=str(tmp_path)) as server:
        line.server_url = server.url
        line.mend()
        page.goto(line.url)
        assert page.evaluate("edition") == "new"
        with left_open.expect_navigation():
            press(left_open, "Add Archer")
        expect_total(left_open, "9")
        assert left_open.evaluate("edition") == "new"
        release = page.request.get(line.url).headers["release"]
        wait_until_kept(left_open, release)
        wait_until(page, lambda: sum("/site.js" in address for address in storage(page)) == 2)
        line.cut()

    forget_http_cache(page)
    for path, edition in {"/help/hosting/": "old", "/armies/1/": "new"}.items():
        page.goto(line.url + path)
        expect_a_copy(page)
        assert page.evaluate("edition") == edition
    line.close()


def test_without_https_all_else_works_and_nothing_complains(visitor, tmp_path):
    page = visitor(service_workers="allow")
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    with serving(tmp_path, BRIKWARS_HOSTS=LAN_HOST) as server:
        page.goto(server.url.replace("localhost", LAN_HOST))
        assert not page.evaluate("isSecureContext")
        press(start(page), "Add Archer")
        expect_total(page, "9")
        page.reload()
        expect_total(page, "9")
        expect(page.locator("#failure")).to_be_hidden()
    # Django sends that header everywhere, and Chromium remarks that plain HTTP cannot use it.
    assert [text for text in complaints if "Cross-Origin-Opener-Policy" not in text] == []
