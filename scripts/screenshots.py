"""Retakes the pictures in docs/images: uv run python -m scripts.screenshots"""

import tempfile
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from scripts.benchmarks.towns import town
from scripts.harness.chromium import launch_chromium
from scripts.harness.program import serving

IMAGES = Path(__file__).parents[1] / "docs" / "images"
ROW_STYLE = "display:flex;gap:14px;width:max-content;padding:18px;background:#e6eaf1"


@dataclass(frozen=True)
class ShownCard:
    sample: str
    unit: str
    faces: int = 1


SHOWN_CARDS = [
    ShownCard("Redkeep Guard", "Dame Rowan"),
    ShownCard("Redkeep Guard", "Archer"),
    ShownCard("Comet Company", "Battle tank", faces=2),
    ShownCard("Amber Corsairs", "Captain Marigold"),
]
GUESTS = {"Ada": "Comet Company", "Ben": "Amber Corsairs"}


def save(png: bytes, name: str) -> None:
    """In 256 colours, which keeps the repository small."""
    image = Image.open(BytesIO(png)).convert("RGB")
    image.thumbnail((2000, 2000), Image.Resampling.LANCZOS)
    image.quantize(dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


def let_it_settle(page: Page) -> None:
    page.wait_for_timeout(600)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()
    let_it_settle(page)


def follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name).first.click()
    let_it_settle(page)


def open_sample(page: Page, name: str) -> None:
    page.goto("/")
    press(page, name)


def shoot_cards(page: Page) -> None:
    """Cards of several armies, side by side."""
    faces = []
    for card in SHOWN_CARDS:
        open_sample(page, card.sample)
        follow(page, "Cards")
        its_faces = page.locator(f".card:has(.unit-name:text-is('{card.unit}'))").all()
        faces += [face.evaluate("face => face.outerHTML") for face in its_faces[: card.faces]]
    row = f'<div style="{ROW_STYLE}">{"".join(faces)}</div>'
    page.evaluate("html => document.body.innerHTML = html", row)
    let_it_settle(page)
    save(page.locator("body > div").screenshot(), "cards")


def shoot_pages(page: Page) -> None:
    open_sample(page, "Redkeep Guard")
    save(page.screenshot(), "army")

    open_sample(page, "Comet Company")
    follow(page, "Edit Battle tank")
    save(page.screenshot(), "editor")

    page.goto("/battles/new/")
    page.locator("#army0").select_option(label="Redkeep Guard")
    page.locator("#army1").select_option(label="Comet Company")
    page.locator("#field-scenario summary").first.click()
    page.locator("[value=hold-the-hill]").check()
    press(page, "Start")
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("group", name="Archer").get_by_role("button", name="Casualty").click()
    press(page, "Size Damage")
    save(page.screenshot(), "battle")


def shoot_night(host: Page, guests: list[Page]) -> None:
    open_sample(host, "Redkeep Guard")
    host.get_by_role("link", name="Play", exact=True).click()
    follow(host, "Host a game night")
    host.get_by_label("Name of the night").fill("Friday at the club")
    host.locator("#field-scenario summary").first.click()
    host.locator("[value=hold-the-hill]").check()
    press(host, "Make the invitation")
    press(host, "Hand in")
    for guest, (name, sample) in zip(guests, GUESTS.items(), strict=True):
        guest.goto(host.get_by_label("Invitation link").input_value())
        guest.get_by_label("Your name").fill(name)
        guest.get_by_text("Take a sample").click()
        press(guest, f"Bring {sample}")
        press(guest, "Hand in")
    host.reload()
    let_it_settle(host)
    save(host.screenshot(), "night")


def shoot_what_we_found(page: Page) -> None:
    page.goto("/import/")
    upload = {"name": "town.ldr", "mimeType": "text/plain", "buffer": town(600)}
    page.get_by_label("Upload").set_input_files(upload)
    press(page, "Preview")
    page.wait_for_selector("#found:not(:has([data-draw]))", timeout=120_000)
    page.set_viewport_size({"width": 1360, "height": 1060})
    let_it_settle(page)
    save(page.screenshot(), "found")


def new_page(browser: Browser, url: str, scale: float) -> Page:
    return browser.new_page(
        base_url=url, viewport={"width": 1360, "height": 860}, device_scale_factor=scale
    )


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        chromium = launch_chromium(playwright)
        shoot_cards(new_page(chromium, server.url, scale=3))
        shoot_pages(new_page(chromium, server.url, scale=1))
        guests = [new_page(chromium, server.url, scale=1) for _ in GUESTS]
        shoot_night(new_page(chromium, server.url, scale=1), guests)
        shoot_what_we_found(new_page(chromium, server.url, scale=1))


if __name__ == "__main__":
    main()
