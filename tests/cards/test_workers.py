"""The processes that draw PDFs, and the cache of what they have drawn."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time

import pytest

from cards.printing import press
from cards.printing.cache import RenderCache
from cards.printing.errors import PrinterBusyError, PrintError
from cards.printing.pool import Pool
from cards.printing.typeset import Manuscript, Typeset, typeset
from tests.builders import minifig, priced
from tests.paper import pdf_of, pictures_of

PAGE = Manuscript("<p>Hello", (), (100, 100))


@pytest.fixture
def pool():
    workers = Pool(1)
    yield workers
    workers.stop()


@pytest.mark.slow
def test_a_crash_gives_a_clear_error_and_the_next_print_works(pool):
    with pytest.raises(PrintError, match="crashed"):
        pool.run(os._exit, 1)
    assert pool.run(typeset, PAGE).pages == 1


@pytest.mark.slow
def test_a_hang_gives_a_clear_error_and_the_next_print_works(pool):
    pool.timeout = 0.5
    with pytest.raises(PrintError, match="was stopped"):
        pool.run(time.sleep, 600)
    pool.timeout = 120
    assert pool.run(typeset, PAGE).pages == 1


@pytest.mark.slow
def test_a_worker_runs_at_low_priority(pool):
    assert pool.run(os.nice, 0) > os.nice(0)


@pytest.mark.slow
def test_a_worker_sets_a_page_without_django(pool):
    pool.run(typeset, PAGE)
    assert not pool.run(eval, "'django' in __import__('sys').modules")


@pytest.mark.slow
def test_a_busy_worker_ends_when_its_parent_is_killed():
    script = (
        "import os, time; from cards.printing.pool import WORKERS as pool;"
        "print(pool.run(os.getpid), flush=True); pool.run(time.sleep, 100)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert int(parent.stdout.readline())
        parent.send_signal(signal.SIGKILL)
        parent.communicate(timeout=60)  # The worker holds standard error open while it lives.


@pytest.mark.slow
def test_a_worker_reads_no_file_but_ours(pool, tmp_path):
    secret = tmp_path / "secret.svg"
    secret.write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
    with pytest.raises(PrintError, match="FatalURLFetchingError"):
        pool.run(typeset, Manuscript(f'<img src="{secret.as_uri()}">', (), (100, 100)))


@pytest.mark.slow
def test_without_pango_the_error_names_the_install_command(pool, tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(PrintError, match="needs the Pango library") as refusal:
        pool.run(typeset, PAGE)
    # Ubuntu 22.04 and Debian 11 have just these, and apt refuses a list with an unknown name.
    assert str(refusal.value).endswith("apt install libpango-1.0-0 libpangoft2-1.0-0")


@pytest.mark.slow
def test_editing_one_unit_renders_only_that_card(settings, tmp_path):
    settings.PRINT_CACHE = tmp_path

    def rendered(second):
        """How many files a print writes, with this name for the second unit."""
        before = {path: path.stat().st_ino for path in tmp_path.glob("*.pdf")}
        pdf_of(priced(minifig(name="Same"), minifig(name=second)), parts=("cards",))
        return sum(before.get(path) != path.stat().st_ino for path in tmp_path.glob("*.pdf"))

    assert rendered("Old") == 3  # Two cards, and the strip at the bottom of the sheet.
    assert rendered("New") == 1
    assert rendered("New") == 0
    for path in tmp_path.glob("*.pdf"):
        path.write_bytes(b"")
    assert rendered("New") == 3


def test_the_cache_keeps_to_its_limit_and_drops_the_longest_unused(tmp_path):
    cache = RenderCache(tmp_path, limit=1000)
    for number in range(20):
        rendered = cache.put(str(number), Typeset(b"x" * 100, 1, "", ()))
        os.utime(rendered.path, (number, number))
    assert cache.get("0")
    cache.trim()
    assert sum(path.stat().st_size for path in tmp_path.glob("*.pdf")) <= 1000
    assert cache.get("0")
    assert not cache.get("1")
    assert cache.get("19")


def test_prints_past_the_waiting_limit_are_turned_away(monkeypatch):
    monkeypatch.setattr(press, "_WAITING", threading.Semaphore(0))
    with pytest.raises(PrinterBusyError):
        pdf_of(priced(minifig()))


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["pdf", "json"])
def test_a_cached_file_that_was_zeroed_is_drawn_again(settings, tmp_path, suffix):
    settings.PRINT_CACHE = tmp_path
    before = pdf_of(priced(minifig()))
    for path in tmp_path.glob(f"*.{suffix}"):
        path.write_bytes(bytes(path.stat().st_size))
    assert pictures_of(pdf_of(priced(minifig()))) == pictures_of(before)


@pytest.mark.slow
def test_a_worker_keeps_nothing_in_the_temporary_folder(pool, tmp_path, monkeypatch):
    """Not even while it runs, so it does not matter how it ends."""
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    pool.run(typeset, PAGE)
    assert list(tmp_path.iterdir()) == []
    pool.stop()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_binding_needs_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert pdf_of(priced(minifig())).startswith(b"%PDF")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("", "/usr/lib:/opt/homebrew/lib:/usr/local/lib"),
        ("/opt/local/lib", "/opt/local/lib:/opt/homebrew/lib:/usr/local/lib"),
    ],
)
def test_on_a_mac_a_worker_looks_in_homebrews_folders(pool, monkeypatch, own, expected):
    monkeypatch.setattr("cards.printing.pool.sys.platform", "darwin")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", own)
    assert pool.run(os.getenv, "DYLD_FALLBACK_LIBRARY_PATH") == expected


@pytest.mark.slow
def test_a_call_keeps_its_keyword_arguments(pool):
    assert pool.run(int, "ff", base=16) == 255
