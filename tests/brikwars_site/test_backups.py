"""Backups, upgrades, crashes and full disks lose nothing that was saved."""

import json
import re
import resource
import sqlite3
import threading
from contextlib import closing, suppress
from http.client import HTTPException
from urllib.parse import urlsplit

import pytest

from scripts.harness.caller import Caller
from scripts.harness.program import run, serving, sqlite_file
from tests.builders import EXAMPLES

pytestmark = pytest.mark.slow

RELEASE_1 = EXAMPLES / "release-1"
RELEASE_2 = EXAMPLES / "release-2"


def new_recovery_path(folder, army_name, database):
    """Asks the program for a recovery link to the library that holds that army."""
    listing = run(folder, "libraries", **database).stdout
    library_id = re.search(rf"(\d+) .*{army_name}", listing)[1]
    printed = run(folder, "libraries", "--recover", library_id, **database).stdout
    return urlsplit(printed.split()[-1]).path


def test_backup_while_serving_restore_and_a_new_recovery_link(tmp_path, database):
    with serving(tmp_path, **database) as server:
        caller = Caller(server.url)
        army = caller.start(sample="castle")
        link = caller.share(army)
        assert run(tmp_path, "backup", "copy", **database).returncode == 0
        caller.add_unit(army, "archer")

        refused = run(tmp_path, "restore", "copy", **database)
        assert "--replace" in refused.stderr
        assert caller.total(link) == "108"

        restored = run(tmp_path, "restore", "copy", "--replace", **database)
        assert "before-restoring" in restored.stdout
        assert caller.total(link) == "99"
        assert caller.total(caller.start()) == "0"

        newcomer = Caller(server.url)
        newcomer.post(new_recovery_path(tmp_path, "Redkeep Guard", database))
        assert newcomer.total(army) == "99"


def test_a_file_that_is_no_backup_changes_nothing(tmp_path):
    run(tmp_path, "import", EXAMPLES / "rulebook.json")
    refused = run(tmp_path, "restore", EXAMPLES / "odds.json", "--replace")
    assert "nothing was changed" in refused.stderr
    assert "Rulebook examples" in run(tmp_path, "libraries").stdout


def test_there_is_no_backup_of_a_database_that_is_not_there(tmp_path, database):
    assert "There is no database" in run(tmp_path, "backup", "copy", **database).stderr
    assert not (tmp_path / "copy").exists()


def test_a_backup_replaces_a_damaged_database_which_is_kept(tmp_path):
    (tmp_path / "data").mkdir()
    sqlite_file(tmp_path).write_bytes(b"damaged" * 999)
    result = run(tmp_path, "restore", RELEASE_1 / "database.sqlite3", "--replace")
    assert "Libraries: 1" in result.stdout
    [kept] = (tmp_path / "data").glob("before-restoring-*.sqlite3")
    assert kept.read_bytes().startswith(b"damaged")


def undo_the_armies_migrations(connection):
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'armies%'"
    for (table,) in connection.execute(query).fetchall():
        connection.execute(f"DROP TABLE {table}")
    connection.execute("DELETE FROM django_migrations WHERE app = 'armies'")


def test_a_start_that_migrates_sqlite_copies_it_first(tmp_path):
    run(tmp_path, "libraries")
    with closing(sqlite3.connect(sqlite_file(tmp_path))) as older:
        undo_the_armies_migrations(older)
        older.execute("INSERT INTO creations_library VALUES (7, '2026-01-01')")
        older.commit()
    for _ in range(2):
        assert run(tmp_path, "libraries").returncode == 0
    [copy] = (tmp_path / "data").glob("before-migrating-*")
    with closing(sqlite3.connect(copy)) as kept:
        assert kept.execute("SELECT id FROM creations_library").fetchall() == [(7,)]


def total_of_file(folder, army_file):
    return json.loads(run(folder, "price", army_file, "--json").stdout)["total"]


def check_that_the_database_opens(release, folder, database):
    expected = json.loads((release / "expected.json").read_text())
    assert run(folder, "restore", release / "database.sqlite3", **database).returncode == 0
    with serving(folder, **database) as server:
        caller = Caller(server.url)
        caller.post(expected["recovery"])
        for path, words in expected["pages"].items():
            assert words in caller.get(path).text, path
        assert caller.get(expected["photo"]).raw.startswith(b"\xff\xd8")
        assert caller.total(caller.start(sample="frontier")) == "100"


def test_what_release_1_stored_still_opens(tmp_path, database):
    """Never remake these files: they stand for what users have."""
    expected = json.loads((RELEASE_1 / "expected.json").read_text())
    assert total_of_file(tmp_path, RELEASE_1 / "army.json") == expected["total"]
    check_that_the_database_opens(RELEASE_1, tmp_path, database)


def test_what_release_2_stored_still_opens(tmp_path, database):
    """Never remake these either. They add the 2020 edition, looks, nights and an ended battle."""
    expected = json.loads((RELEASE_2 / "expected.json").read_text())
    for name, total in expected["totals"].items():
        assert total_of_file(tmp_path, RELEASE_2 / name) == total
    check_that_the_database_opens(RELEASE_2, tmp_path, database)


class Saver(threading.Thread):
    """A player who saves one unit after another, until the server dies."""

    def __init__(self, url, saves):
        super().__init__()
        self.caller = Caller(url)
        self.army = self.caller.start()
        self.acknowledged = []
        self.saves = saves

    def run(self):
        with suppress(OSError, HTTPException):
            for number in range(250):
                name = f"Unit {number}!"
                form = {"name": name, "template": "minifig"}
                if self.caller.post(f"{self.army}units/new/", form).status == 302:
                    self.acknowledged.append(name)
                    self.saves.release()


def test_every_acknowledged_save_outlives_a_killed_server(tmp_path, database):
    saves = threading.Semaphore(0)
    with serving(tmp_path, **database) as server:
        savers = [Saver(server.url, saves) for _ in range(4)]
        for saver in savers:
            saver.start()
        for _ in range(40):
            assert saves.acquire(timeout=90)
        server.kill()
    for saver in savers:
        saver.join()
    with serving(tmp_path, **database) as server:
        for saver in savers:
            page = saver.caller.new_tab(server.url).get(saver.army).text
            lost = [name for name in saver.acknowledged if name not in page]
            assert lost == []


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_gives_an_error_and_no_damage(tmp_path):
    """A cap on file size makes writes fail as a full disk does."""
    with serving(tmp_path) as server:
        caller = Caller(server.url)
        army = caller.start(sample="castle")
        _, hard_limit = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, hard_limit))
        refused = caller.post(f"{army}units/add/", {"design": "armoury:archer"})
        assert refused.status == 503
        assert "disk is full" in refused.text

        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (hard_limit, hard_limit))
        assert caller.total(army) == "99"
        caller.add_unit(army, "archer")
        assert caller.total(army) == "108"
    with closing(sqlite3.connect(sqlite_file(tmp_path))) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
