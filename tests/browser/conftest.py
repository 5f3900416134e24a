"""One server and one Chromium for all of these tests, and a new profile for each visitor."""

from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from scripts.harness.chromium import launch_chromium
from scripts.harness.program import serving

SCREENS = {"desktop": {"width": 1360, "height": 900}, "phone": {"width": 360, "height": 640}}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as server:
        yield server.url


@pytest.fixture(scope="package")
def chromium():
    """Gives a running Chromium, with or without its back/forward cache.

    It cannot last the session: Django refuses queries while Playwright's event loop runs.
    """
    with sync_playwright() as playwright:

        @cache
        def launch(back_forward_cache):
            return launch_chromium(playwright, back_forward_cache)

        yield launch


@pytest.fixture
def back_forward_cache():
    """Tests of Back and reload override this, to run both ways."""
    return True


@pytest.fixture(params=SCREENS)
def screen(request):
    return SCREENS[request.param]


@pytest.fixture
def visitor(chromium, back_forward_cache, site):
    """Opens the site in a new browser profile. A script error or a CSP violation fails the test.

    The service worker is off unless a test passes `service_workers="allow"`: Playwright's routes
    and slow lines are a page's own, and miss what a worker fetches for it.
    """
    contexts = []
    errors = []

    def note_violation(message):
        if "Content Security" in message.text:
            errors.append(message.text)

    def arrive(screen=SCREENS["desktop"], **options):
        browser = chromium(back_forward_cache)
        options.setdefault("service_workers", "block")
        context = browser.new_context(base_url=site, viewport=screen, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", note_violation)
        page = context.new_page()
        page.goto("/")
        return page

    yield arrive
    for context in contexts:
        context.close()
    assert errors == []
