"""Files at each limit and far past it. test_limits.py runs this in a process with little memory."""

import pytest
from PIL import Image

from armies.files.army_file import read_army
from armies.files.errors import ArmyFileError
from armies.printing.job import PrintOptions, print_job
from armies.rules.pricing import price_army
from armies.rules.report import price_report
from cards.printing.errors import TooManyCardsError
from cards.printing.press import print_pdf
from tests.builders import LIMITS, army_file, minifig, priced
from tests.images import as_data_url, encoded, png_header
from tests.paper import page_sizes

MEGABYTE = 1024 * 1024


def assert_taken(data):
    assert price_report(price_army(read_army(data).army))["total"] >= 0


def assert_refused(data, cause="limit"):
    with pytest.raises(ArmyFileError, match=cause):
        read_army(data)


def with_photo(data):
    return army_file(minifig(photo=as_data_url(data)))


def pdf_of_cards(count):
    entries = [{"design": minifig(), "count": 500}] * (count // 500)
    options = PrintOptions(parts=("cards",), per_model=True)
    return print_pdf(print_job(priced(*entries), options)).pdf


def try_them_all():
    for limit in LIMITS:
        assert_taken(limit.file_with(limit.most))
        assert_refused(limit.file_with(limit.far_over))

    assert_taken(with_photo(encoded(Image.new("L", (12_000, 10_000)), "PNG")))
    assert_taken(with_photo(encoded(Image.new("RGB", (99, 99))).ljust(30 * MEGABYTE, b"\0")))
    assert_refused(with_photo(png_header(2_000_000)))
    assert_refused(with_photo(bytes(36 * MEGABYTE)))
    assert_refused(b"[" * 900_000, "nested too deeply")
    assert_refused(b'{"entries": [' + b"{}," * 16_000_000 + b"{}]}")

    assert len(page_sizes(pdf_of_cards(1000))) <= 125
    with pytest.raises(TooManyCardsError):
        pdf_of_cards(150_000)
