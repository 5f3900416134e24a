"""The system's Chromium, driven by Playwright."""

import os
import re
import shutil
from functools import cache

from playwright.sync_api import Browser, Playwright

_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Even without a window, each new profile would load the address bar's pop-ups, which are web
# pages. That takes more than a second of CPU.
_ADDRESS_BAR_POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]
# It leads to this computer, but a browser trusts it no more than an address on a local network.
LAN_HOST = "table.test"
_LAN = ["--no-proxy-server", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"]


def launch_chromium(playwright: Playwright, back_forward_cache: bool = False) -> Browser:
    """Playwright turns the back/forward cache off unless asked, though every player has it on."""
    features = [*_features_that_playwright_disables(playwright), *_ADDRESS_BAR_POPUPS]
    return playwright.chromium.launch(
        executable_path=_program(),
        args=[*_OFFLINE, *_LAN, f"--disable-features={','.join(features)}"],
        ignore_default_args=["--disable-back-forward-cache"] if back_forward_cache else [],
    )


@cache
def _features_that_playwright_disables(playwright: Playwright) -> list[str]:
    """Chromium heeds only the last --disable-features, so ours must repeat Playwright's list.

    Playwright does not publish that list, but a browser that it has started can tell.
    """
    with playwright.chromium.launch(executable_path=_program(), args=_OFFLINE) as browser:
        system = browser.new_browser_cdp_session().send("SystemInfo.getInfo")
    lists: list[str] = re.findall(r"--disable-features=(\S+)", system["commandLine"])
    return lists[-1].split(",")


def _program() -> str:
    for name in (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    raise FileNotFoundError("This needs Chromium on the PATH, or its path in CHROMIUM.")
