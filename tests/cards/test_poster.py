"""The poster of a whole army, measured in the PDF that it is set as and in its pixels."""

import io
import sys
from itertools import combinations, cycle

import pytest
from PIL import Image

from armies.files.army_file import read_army
from armies.rules.poster import poster_of
from armies.rules.pricing import price_army
from cards.layout.poster import grid_for, hang
from cards.pictures import FIGURES
from cards.printing import posters, press, rendering
from cards.printing.errors import PrintError
from cards.printing.job import no_photos
from cards.printing.pool import WORKERS, Pool
from cards.printing.posters import set_poster
from cards.printing.press import poster_picture
from tests.builders import AWKWARD_NAMES, army, army_file, hero, minifig, priced
from tests.images import BLUE, RED, as_data_url, cut_out, encoded, halves
from tests.paper import chars_of, page_sizes, pdf_of, squeezed, text_of
from tests.player import share, share_without_preview

GREEN = (0, 200, 0)
SPARE = {"design": minifig(name="Spare"), "benched": True}


def pdf_poster(host):
    [layer] = set_poster(poster_of(host), no_photos)
    return layer.path.read_bytes()


def pixels_of(file):
    read = read_army(file)
    poster = poster_of(price_army(read.army))
    return opened(poster_picture(poster, lambda _: read.photos, for_a_preview=True))


def opened(jpeg):
    return Image.open(io.BytesIO(jpeg))


def near(color):
    return pytest.approx(color, abs=16)


@pytest.mark.parametrize("count", [1, 2, 3, 5, 7, 13, 37, 121, 299, 300])
def test_portraits_fill_much_of_their_area_and_never_overlap(count):
    grid = grid_for(count)
    places = hang(poster_of(priced(minifig())).portraits * count, grid)
    assert len(places) == count
    assert all(27 < place.left < 1173 - grid.width for place in places)
    assert all(143 < place.top < 601 - grid.height for place in places)
    assert all(
        abs(one.left - other.left) > grid.width or abs(one.top - other.top) > grid.height
        for one, other in combinations(places, 2)
    )
    assert count * grid.width * grid.height > 0.45 * 1144 * 456


@pytest.mark.slow
def test_it_names_the_army_its_total_and_each_fielded_design():
    host = priced({"design": minifig(), "count": 3}, SPARE, hero(), name="Redkeep", player="Kim")
    text = text_of(pdf_poster(host))
    for words in ("REDKEEP", "23CP", "4models", "Kim", "TROOPER", "×3", "12CP", "HERO"):
        assert words in text
    assert "SPARE" not in text


@pytest.mark.slow
def test_the_largest_army_is_all_there():
    host = priced(*(minifig(name=f"Unit {number}.") for number in range(300)))
    layers = [layer.path.read_bytes() for layer in set_poster(poster_of(host), no_photos)]
    text = "".join(map(text_of, layers))
    assert [page_sizes(layer) for layer in layers] == [[(1200, 630)]] * len(layers)
    assert text.count("TESTARMY") == 1
    assert [number for number in range(300) if f"UNIT{number}." not in text] == []


@pytest.mark.slow
def test_players_words_stay_words():
    text = text_of(pdf_poster(priced(*(minifig(name=name) for name in AWKWARD_NAMES[:4]))))
    for name in AWKWARD_NAMES[:4]:
        assert squeezed(name.upper()) in text


@pytest.mark.slow
def test_a_name_runs_in_its_own_direction():
    chars = chars_of(pdf_poster(priced(minifig(name="אב!"))))
    left_to_right = [char["text"] for char in sorted(chars, key=lambda char: char["x0"])]
    assert [letter for letter in left_to_right if letter in "אב!"] == ["!", "ב", "א"]


@pytest.mark.slow
def test_the_longest_names_keep_to_their_places():
    host = priced(minifig(name="M" * 80), name="W" * 80, emblem="crown")
    chars = chars_of(pdf_poster(host))
    title = [char for char in chars if char["text"] == "W" and char["size"] > 24]
    assert len(title) > 60
    assert max(char["x1"] for char in title) < 950
    assert max(char["bottom"] for char in title) < 144
    plate = [char for char in chars if char["text"] == "M" and char["size"] > 24]
    assert min(char["top"] for char in plate) > 490
    assert max(char["bottom"] for char in plate) < 600


@pytest.mark.slow
def test_it_wears_the_armys_colours_emblem_and_backdrop():
    look = {"color": "#ffffff", "second_color": "#00c800", "backdrop": "space"}
    emblem = as_data_url(encoded(Image.new("RGB", (200, 200), BLUE)))
    picture = pixels_of(army_file(minifig(), emblem=emblem, **look))
    assert picture.getpixel((80, 80)) == near(BLUE)
    assert picture.getpixel((360, 570)) == near(GREEN)  # The name's plate.
    assert min(picture.getpixel((200, 300))) > 230
    assert max(picture.getpixel((352, 175))) < 120  # The night sky.


@pytest.mark.slow
def test_a_photo_fills_its_window_and_a_cut_out_stands_in_it():
    photo = pixels_of(army_file(minifig(photo=as_data_url(encoded(halves())))))
    assert photo.getpixel((350, 300)) == near(RED)
    assert photo.getpixel((850, 300)) == near(BLUE)
    oval = as_data_url(encoded(cut_out(), "PNG"))
    standing = pixels_of(army_file(minifig(photo=oval), color="#00c800"))
    assert standing.getpixel((600, 300)) == near(RED)
    assert standing.getpixel((350, 170))[1] > 180


@pytest.mark.slow
def test_a_posters_small_photo_never_gets_on_a_card(settings, tmp_path):
    read = read_army(army_file(minifig(photo=as_data_url(encoded(halves((1200, 800)))))))
    host = price_army(read.army)
    crowd = army(*(minifig(name=f"Unit {number}") for number in range(30)))
    poster = poster_of(price_army(crowd.changed(entries=(*read.army.entries, *crowd.entries))))
    settings.PRINT_CACHE = tmp_path / "cache"
    WORKERS.stop()
    poster_picture(poster, lambda _: read.photos)
    [photo] = read.photos.values()
    assert photo in pdf_of(host, read.photos, parts=("cards",))


def test_a_photo_that_is_gone_is_named_as_the_cause():
    read = read_army(army_file(minifig(photo=as_data_url(encoded(halves())))))
    with pytest.raises(PrintError, match="photos is gone"):
        poster_picture(poster_of(price_army(read.army)), no_photos)


@pytest.mark.slow
def test_the_owner_and_an_opponent_download_the_same_poster(player, stranger):
    page = player.owning(army(minifig(), SPARE))
    response = page.follow("Share").press("Poster").response
    assert response["Content-Disposition"] == 'attachment; filename="Test-army-poster.jpg"'
    assert opened(response.content).size == (2400, 1260)
    shared = stranger.get(share_without_preview(page))
    assert shared.press("Poster").response.content == response.content


@pytest.mark.slow
def test_a_links_preview_is_the_poster_and_its_owner_is_told_when_it_is_old(player, stranger):
    page = player.owning(army(minifig(), hero()))
    preview = stranger.get(f"{share(page)}preview.jpg").response.content
    assert opened(preview) == pixels_of(army_file(minifig(), hero()))
    assert "before your last change" not in page.follow("Share").text
    sharing = page.press("One more").follow("Share")
    assert "before your last change" in sharing.text
    assert "before your last change" not in sharing.press("Redraw").text


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only there do workers know their memory.")
def test_the_largest_poster_keeps_a_worker_within_its_memory(monkeypatch):
    workers = Pool(1)
    for module in (posters, press, rendering):
        monkeypatch.setattr(module, "WORKERS", workers)
    figures = zip(range(300), cycle(FIGURES))
    designs = [minifig(name=f"Unit {number}", figure=figure) for number, figure in figures]
    host = priced(*designs, backdrop="city", second_color="#00c800")
    set_poster(poster_of(host), no_photos)
    workers.stop()
    workers.run(exec, "import sys; sys.left_from_other_jobs = b'x' * 155_000_000")
    picture = opened(poster_picture(poster_of(host), no_photos))
    workers.stop()
    assert workers.peak_megabytes < 250
    grid = grid_for(300)
    for place in hang(poster_of(host).portraits, grid):
        foot_of_its_plate = (place.left + grid.width / 2, place.top + 0.96 * grid.height)
        red, green, _ = picture.getpixel([round(4 * point) for point in foot_of_its_plate])
        assert green > 2 * red


def test_a_preview_shows_the_first_designs_of_a_large_army_and_says_so():
    whole = poster_of(priced(*(minifig(name=f"Unit {number}") for number in range(300))))
    preview = whole.for_a_preview()
    assert preview.portraits == whole.portraits[:24]
    assert preview.total == whole.total
    assert preview.facts.startswith("24 of 300 designs shown · 300 models")
