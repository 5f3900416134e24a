"""Choosing and cropping a photo, and the print page."""

import base64

from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import (
    assert_no_sideways_scrolling,
    download,
    follow,
    hold_next_request,
    press,
    save,
    start,
)
from tests.images import cut_out, encoded, halves
from tests.paper import faces_in

DROP_A_FILE = """(base64) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt());
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([bytes], "a.jpg"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop_photo(page, size):
    page.evaluate(DROP_A_FILE, base64.b64encode(encoded(halves(size))).decode())


def choose_file(page, data):
    file = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": data}
    page.get_by_label("Choose a photo").set_input_files(file)


def choose_photo(page, size):
    choose_file(page, encoded(halves(size)))


def test_a_photo_is_chosen_dropped_and_cropped(visitor, screen):
    page = start(visitor(screen))
    follow(page, "New minifig")
    page.get_by_label("Name", exact=True).fill("Mine")
    choose_file(page, encoded(halves())[:-900])
    expect(page.locator("#photo-error")).to_contain_text("cut short")
    drop_photo(page, (600, 200))
    expect(page.locator(".card .photo img")).to_have_js_property("naturalWidth", 600)

    page.get_by_label("Zoom").fill("150")
    page.locator(".cropper").hover()
    page.mouse.down()
    page.mouse.move(5, 300, steps=3)
    page.mouse.up()
    x = page.get_by_label("Left to right").input_value()
    assert int(x) > 60
    press(page, "Save")
    follow(page, "Cards")
    expect(page.locator(".card").first).to_contain_text("Mine")
    assert f"object-position:{x}%" in page.locator(".card .photo img").get_attribute("style")
    assert b"DCTDecode" in download(page, "Download PDF")


def test_an_upright_photo_starts_whole(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    drop_photo(page, (300, 400))
    expect(page.get_by_label("Show the whole photo")).to_be_checked()


def test_a_cut_out_stands_on_the_card_and_has_nothing_to_crop(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    choose_file(page, encoded(cut_out(), "WEBP"))
    expect(page.locator(".card [src$='/outlined.png']")).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_text("It is cut out")).to_be_visible()
    expect(page.get_by_label("Zoom")).to_be_hidden()
    drop_photo(page, (600, 200))
    expect(page.get_by_label("Zoom")).to_be_visible()
    expect(page.get_by_text("It is cut out")).to_be_hidden()


def test_the_print_page_shows_the_sheets_before_the_download(visitor, screen):
    page = start(visitor(screen), "Amber Corsairs")
    follow(page, "Print")
    expect(page.locator("#sheets img").first).to_be_visible(timeout=60_000)
    before = page.locator("#sheets img").count()
    page.get_by_role("radio", name="Index").check()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("radio", name="Duplex").check()
    expect(page.locator("#progress")).to_be_hidden(timeout=60_000)
    assert page.locator("#sheets img").count() > before
    assert_no_sideways_scrolling(page)
    first_face = faces_in(download(page, "Download PDF"))[0]
    _, height = first_face.size
    assert round(height) == 5 * 72  # An index card's five inches, in points.


def test_the_photo_chosen_last_wins_on_a_slow_line(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    held = hold_next_request(page, "**/photos/")
    with page.expect_request("**/photos/"):
        choose_photo(page, (600, 400))
    choose_photo(page, (500, 400))
    expect(page.locator(".card .photo img")).to_have_js_property("naturalWidth", 500)
    held[0].continue_()
    page.locator("#field-name").fill("Mine")
    save(page)
    expect(page.locator(".entry img")).to_have_js_property("naturalWidth", 500)


def test_a_pinch_zooms_the_photo_and_does_not_move_it(visitor):
    page = start(visitor(SCREENS["phone"], has_touch=True))
    follow(page, "New minifig")
    choose_photo(page, (900, 300))
    page.locator(".cropper").scroll_into_view_if_needed()
    box = page.locator(".cropper").bounding_box()
    devtools = page.context.new_cdp_session(page)

    def touch(event, reach):
        xs = [box["x"] + box["width"] / 2 + offset for offset in (-reach, reach)]
        fingers = [{"x": x, "y": box["y"] + box["height"] / 2} for x in xs]
        devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": fingers})

    touch("touchStart", 40)
    touch("touchMove", 80)
    expect(page.get_by_label("Zoom")).to_have_value("200")
    expect(page.get_by_label("Left to right")).to_have_value("50")


def test_only_a_small_photo_is_called_small(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    choose_photo(page, (200, 150))
    expect(page.locator("#photo-status")).to_contain_text("small")
    choose_photo(page, (6000, 600))
    page.wait_for_function("() => document.querySelector('.card .photo img')?.naturalWidth > 200")
    expect(page.locator("#photo-status")).to_contain_text("drop one here")
