import base64

from playwright.sync_api import expect

from tests.browser.steps import assert_no_sideways_scrolling, download, follow, press, start
from tests.images import encoded, halves
from tests.paper import faces_in

DROP = """([bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt())], "a.jpg"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_photo_is_chosen_dropped_and_cropped(visitor, screen):
    page = start(visitor(screen))
    follow(page, "New minifig")
    page.get_by_label("Name", exact=True).fill("Mine")
    broken = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": encoded(halves())[:-900]}
    page.get_by_label("Choose a photo").set_input_files(broken)
    expect(page.locator("#photo-error")).to_contain_text("cut short")
    page.evaluate(DROP, [base64.b64encode(encoded(halves())).decode()])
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
    page.evaluate(DROP, [base64.b64encode(encoded(halves((300, 400)))).decode()])
    expect(page.get_by_label("Show the whole photo")).to_be_checked()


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
    assert round(faces_in(download(page, "Download PDF"))[0].size[1]) == 360
