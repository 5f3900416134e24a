"""From a digital model to cards, and measuring one on the way."""

import io

import pikepdf
from playwright.sync_api import expect

from tests import ldraw_models as build
from tests.browser.steps import (
    audit,
    back,
    clicks_so_far,
    count_clicks,
    download,
    drop_next_answer,
    expect_price,
    expect_total,
    follow,
    hold_next_request,
    press,
    reload,
    save,
    slow_line,
    start,
)
from tests.paper import text_of

DRAWING_TIME = 90_000
# A button that is a picture has no `complete`. Until it has loaded it is one line of text.
PICTURES_HAVE_LOADED = """() =>
  [...document.querySelectorAll("#things [type=image]")].every((it) => it.offsetHeight > 60)"""
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.ldr"));
  document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""


def as_a_file(text):
    return {"name": "model.mpd", "mimeType": "application/octet-stream", "buffer": text.encode()}


def wait_for_pictures(page):
    expect(page.locator(".portrait [src]").first).to_be_visible(timeout=DRAWING_TIME)
    expect(page.locator("[data-draw]")).to_have_count(0, timeout=DRAWING_TIME)
    page.wait_for_function(PICTURES_HAVE_LOADED)


def reviewing(page, text):
    follow(page, "Import it")
    page.get_by_label("Upload").set_input_files(as_a_file(text))
    press(page, "Preview")
    wait_for_pictures(page)
    return page


def pick(page, x, y):
    picture = page.locator("[type=image]")
    box = picture.bounding_box()
    picture.click(position={"x": x * box["width"], "y": y * box["height"]})


def cut_outs_in(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        streams = [each for each in opened.objects if isinstance(each, pikepdf.Stream)]
        return len({stream.read_raw_bytes() for stream in streams if "/SMask" in stream})


def test_a_castle_becomes_a_pdf_in_at_most_6_clicks(visitor, screen):
    page = visitor(screen)
    count_clicks(page)

    follow(page, "Import it")
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Upload").click()
    chooser.value.set_files(as_a_file(build.castle()))
    press(page, "Preview")
    wait_for_pictures(page)
    expect(page.locator("#minifigs img")).to_have_count(4)
    expect(page.get_by_role("button", name="Add to my library")).to_be_in_viewport()
    audit(page)
    start(page, "Add to my library")
    expect_total(page, "111")  # Minifigs 28 + 21 + 21 + 18, the keep 9, and two horses 14.
    pdf = download(page, "Download PDF")

    assert "LANCER" in text_of(pdf).upper()
    assert cut_outs_in(pdf) == 6
    assert 5 <= clicks_so_far(page) <= 6


def test_marks_and_sizes_show_at_once_and_outlive_back_and_reload(visitor, screen):
    page = reviewing(visitor(screen), build.mech())
    slow_line(page)
    page.get_by_text("Mark limbs and weapons").click()
    page.get_by_label("Leg").select_option("limb")
    page.get_by_label("Arm").first.select_option("limb")
    expect(page.locator(".measure b")).to_have_text("2″")
    audit(page)
    page.get_by_label("Another Size").fill("6")
    expect(page.locator("#verdict")).to_contain_text("15 CP")
    page.get_by_role("radio", name="2").click()
    expect(page.locator("#verdict")).to_contain_text("11 CP")

    reload(page)
    expect_total(start(page, "Add to my library"), "11")
    back(page)
    expect(page.locator("#verdict")).to_contain_text("11 CP")


def test_two_points_measure_and_quick_turns_all_count(visitor, screen):
    page = reviewing(visitor(screen), build.place("2465"))
    slow_line(page)
    pick(page, 0.25, 0.4)
    pick(page, 0.75, 0.55)
    expect(page.locator(".measurable circle")).to_have_count(2)
    expect(page.get_by_role("radio", name="3")).to_be_checked()
    for _ in range(3):
        press(page, "Turn")
    expect(page.locator("[type=image][src$='thing-0-3']")).to_be_visible()


def test_a_rounding_that_is_pressed_while_the_measure_changes_keeps_its_meaning(visitor):
    page = reviewing(visitor(), build.mech())
    page.get_by_text("Mark limbs and weapons").click()
    slow_line(page)
    page.get_by_label("Leg").select_option("limb")
    page.get_by_role("radio").last.focus()
    expect(page.get_by_role("radio", name="2")).to_be_attached()
    expect(page.get_by_role("radio", name="3")).to_have_attribute("value", "3")


def test_enter_in_a_field_stays_on_the_page(visitor):
    page = reviewing(visitor(), build.mech())
    page.get_by_text("Mark limbs and weapons").click()
    page.get_by_label("Another Size").fill("6")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("15 CP")
    expect(page.get_by_label("Another Size")).to_be_focused()
    expect(page.get_by_label("Leg")).to_be_visible()


def test_on_a_phone_no_button_covers_a_picture_or_leaves_the_dialogs_corner(visitor):
    page = visitor()
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto("/designs/new/")
    horse = as_a_file(build.horse()) | {"name": "the-horse-of-the-black-knight.mpd"}
    page.get_by_label("Use a digital model").set_input_files(horse)
    wait_for_pictures(page)
    turn = page.get_by_role("button", name="Turn").bounding_box()
    assert turn["y"] + turn["height"] <= page.locator("[type=image]").bounding_box()["y"]
    title = page.locator("#found-title").bounding_box()
    close = page.get_by_role("button", name="Close").bounding_box()
    assert close["y"] < title["y"] + title["height"]


def test_adding_waits_for_the_pictures_and_says_so(visitor):
    page = visitor()
    follow(page, "Import it")
    held = hold_next_request(page, "**/import/model/draw/*")
    page.evaluate(DROP, build.minifig())
    press(page, "Add to my library")
    press(page, "Drawing first")
    held[0].continue_()
    page.wait_for_url("**/armies/*/", timeout=DRAWING_TIME)
    expect(page.locator("#entries [src$='outlined.png']")).to_have_count(1)


def test_a_dropped_file_is_read_and_drawing_goes_on_after_a_lost_answer(visitor):
    page = visitor()
    follow(page, "Import it")
    drop_next_answer(page, "**/import/model/draw/*")
    page.evaluate(DROP, build.minifig())
    wait_for_pictures(page)
    expect(page.locator("#failure")).to_be_hidden()


def test_without_scripts_two_points_measure_the_same(visitor, screen):
    page = visitor(screen, java_script_enabled=False)
    page.goto("/import/")
    page.get_by_label("Upload").set_input_files(as_a_file(build.place("2465")))
    press(page, "Preview")
    press(page, "Draw the pictures")
    page.wait_for_load_state()
    pick(page, 0.25, 0.4)
    expect(page.locator(".measurable circle")).to_have_count(1)
    page.wait_for_load_state()
    pick(page, 0.75, 0.55)
    expect(page.get_by_role("radio", name="3")).to_be_checked()


def test_the_editor_takes_a_picture_and_a_size_and_can_undo_it(visitor, screen):
    page = start(visitor(screen))
    follow(page, "New minifig")
    page.get_by_label("Name", exact=True).fill("Hay cart")
    for attempt in ("undone", "saved"):
        page.get_by_label("Use a digital model").set_input_files(as_a_file(build.wagon()))
        wait_for_pictures(page)
        audit(page)
        press(page, "Use this")
        expect(page.get_by_label("Size", exact=True)).to_have_value("3")
        expect(page.locator("#preview [src$='outlined.png']")).to_be_attached()
        if attempt == "undone":
            press(page, "Undo", exact=True)
            expect_price(page, "4")
    save(page)
    expect(page.locator("#entries")).to_contain_text("Hay cart")
    expect(page.locator("#entries [src$='outlined.png']")).to_be_attached()


def test_the_editor_asks_again_for_a_script_that_a_bad_line_lost(visitor):
    page = visitor()
    page.route("**/previews.js?*", lambda route: route.abort(), times=1)
    page.goto("/designs/new/")
    page.evaluate(DROP, build.wagon())
    expect(page.locator("#photo-error")).to_contain_text("The server did not answer")
    page.evaluate(DROP, build.wagon())
    wait_for_pictures(page)
    press(page, "Use this")
    expect(page.get_by_label("Size", exact=True)).to_have_value("3")
    expect(page.locator("script[src*='idiomorph-0.8.0.min.js']")).to_have_count(1)


def test_the_editors_dialog_shows_a_refusal_and_closes_without_a_change(visitor):
    page = visitor()
    page.goto("/designs/new/")
    page.evaluate(DROP, build.wagon())
    wait_for_pictures(page)
    page.get_by_label("Another Size").fill("big")
    press(page, "Use this")
    expect(page.locator("dialog #failure")).to_contain_text("is not a number")
    press(page, "Close")
    expect(page.locator("#failure")).to_be_hidden()
    expect(page.locator("[name=photo]")).to_have_value("")
