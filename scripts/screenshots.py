"""Retakes the pictures in docs/images: uv run python -m scripts.screenshots"""

import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.program import serving

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOWN = {
    "Redkeep Guard": ("Dame Rowan", "Archer"),
    "Comet Company": ("Battle tank",),
    "Amber Corsairs": ("Captain Marigold",),
}
ROW = "display:flex;gap:14px;width:max-content;padding:18px;background:#e6eaf1"


def save(png: bytes, name: str) -> None:
    (path := IMAGES / f"{name}.png").write_bytes(png)
    image = Image.open(path).convert("RGB")
    image.thumbnail((2000, 2000), Image.Resampling.LANCZOS)
    image.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


def press(page: Page, role: str, name: str) -> None:
    page.get_by_role(role, name=name).first.click()  # type: ignore[arg-type]
    page.wait_for_timeout(600)


def open_sample(page: Page, name: str) -> None:
    page.goto("/")
    press(page, "button", name)


def cards(page: Page) -> None:
    faces = []
    for sample, names in SHOWN.items():
        open_sample(page, sample)
        press(page, "link", "Cards")
        for name in names:
            shown = page.locator(f".card:has(.unit-name:text-is('{name}'))").all()
            faces += [face.evaluate("e => e.outerHTML") for face in shown[: 1 + ("tank" in name)]]
    page.evaluate(
        "html => document.body.innerHTML = html", f'<div style="{ROW}">{"".join(faces)}</div>'
    )
    page.wait_for_timeout(600)
    save(page.locator("body > div").screenshot(), "cards")


def pages(page: Page) -> None:
    open_sample(page, "Redkeep Guard")
    save(page.screenshot(), "army")
    open_sample(page, "Comet Company")
    press(page, "link", "Edit Battle tank")
    save(page.screenshot(), "editor")
    page.goto("/battles/new/")
    for slot in (0, 1):
        page.locator(f"#army{slot}").select_option(index=slot + 1)
    press(page, "button", "Start")
    page.set_viewport_size({"width": 360, "height": 640})
    press(page, "button", "Size Damage")
    save(page.screenshot(), "battle")


def new_page(browser: Browser, url: str, scale: float) -> Page:
    return browser.new_page(
        base_url=url, viewport={"width": 1360, "height": 860}, device_scale_factor=scale
    )


with (
    tempfile.TemporaryDirectory() as folder,
    serving(Path(folder)) as server,
    sync_playwright() as p,
):
    IMAGES.mkdir(exist_ok=True)
    chromium = p.chromium.launch(
        executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
    )
    cards(new_page(chromium, server.url, 3))
    pages(new_page(chromium, server.url, 1))
