"""Run by test_limits.py in a process of its own, so that its memory can be capped."""

import os
import resource

os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "OPENBLAS_NUM_THREADS": "1"}
resource.setrlimit(resource.RLIMIT_AS, (1536 * 1024 * 1024,) * 2)

import django  # noqa: E402

django.setup()

import pytest  # noqa: E402
from PIL import Image  # noqa: E402

from armies.files.army_file import read_army  # noqa: E402
from armies.files.json_text import ArmyFileError  # noqa: E402
from armies.printing.job import PrintOptions, print_job  # noqa: E402
from armies.rules.pricing import price_army  # noqa: E402
from armies.rules.report import price_report  # noqa: E402
from cards.printing.errors import TooManyCardsError  # noqa: E402
from cards.printing.press import print_pdf  # noqa: E402
from tests.builders import LIMITS, army_file, minifig, priced  # noqa: E402
from tests.images import as_data_url, encoded, png_header  # noqa: E402
from tests.paper import page_sizes  # noqa: E402


def taken(data):
    assert price_report(price_army(read_army(data).army))["total"] >= 0


def refused(data, cause="limit"):
    with pytest.raises(ArmyFileError, match=cause):
        read_army(data)


def with_photo(data):
    return army_file(minifig(photo=as_data_url(data)))


def cards(count):
    entries = [{"design": minifig(), "count": 500}] * (count // 500)
    return print_pdf(
        print_job(priced(*entries), PrintOptions(parts=("cards",), per_model=True))
    ).pdf


for limit, far_over, make in LIMITS:
    taken(make(limit))
    refused(make(far_over))

taken(with_photo(encoded(Image.new("L", (12_000, 10_000)), "PNG")))
taken(with_photo(encoded(Image.new("RGB", (99, 99))).ljust(30 * 1024 * 1024, b"\0")))
refused(with_photo(png_header(2_000_000)))
refused(with_photo(bytes(36 * 1024 * 1024)))
refused(b"[" * 900_000, "nested too deeply")
refused(b'{"entries": [' + b"{}," * 16_000_000 + b"{}]}")

assert len(page_sizes(cards(1000))) <= 125
with pytest.raises(TooManyCardsError):
    cards(150_000)
