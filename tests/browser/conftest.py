import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.program import serving

SCREENS = {"desktop": {"width": 1360, "height": 900}, "phone": {"width": 360, "height": 640}}
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as server:
        yield server.url


@pytest.fixture(scope="package")
def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "These tests need Chromium on the PATH, or its path in CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_OFFLINE)


@pytest.fixture(params=SCREENS)
def screen(request):
    return SCREENS[request.param]


@pytest.fixture
def visitor(chromium, site):
    """Opens the site in a new browser profile. A script error or a CSP violation fails the test."""
    contexts, errors = [], []

    def arrive(screen=SCREENS["desktop"], **options):
        contexts.append(chromium.new_context(base_url=site, viewport=screen, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        page.goto("/")
        return page

    yield arrive
    for context in contexts:
        context.close()
    assert errors == []
