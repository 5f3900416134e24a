"""Designs that release 1 stored can be searched for, however their database is upgraded."""

import shutil

import pytest

from scripts.harness.caller import Caller
from scripts.harness.program import manage, run, serving, sqlite_file
from tests.builders import EXAMPLES

pytestmark = pytest.mark.slow

RELEASE = EXAMPLES / "release-1"
RECOVERY = "/recover/vLCMbod8td_9Vm3uw7_kZKB6AiJujr1wPt5cZcofOvg/"


def assert_its_designs_are_found(server):
    caller = Caller(server.url)
    caller.post(RECOVERY)
    found = caller.get("/library/?q=crypt").text
    assert found.count('class="design"') == 1
    assert found.count('class="army-tile"') == 1


def test_designs_from_release_1_are_found_after_an_upgrade(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASE / "database.sqlite3", sqlite_file(tmp_path))
    with serving(tmp_path) as server:
        assert_its_designs_are_found(server)


def test_designs_from_release_1_are_found_after_a_restore(tmp_path, database):
    assert run(tmp_path, "restore", RELEASE / "database.sqlite3", **database).returncode == 0
    with serving(tmp_path, **database) as server:
        assert_its_designs_are_found(server)


def test_a_database_of_release_1_is_backed_up_before_its_first_start(tmp_path, database):
    assert run(tmp_path, "restore", RELEASE / "database.sqlite3", **database).returncode == 0
    manage(tmp_path, "migrate", "armies", "0001", **database)
    manage(tmp_path, "migrate", "creations", "0001", **database)
    assert run(tmp_path, "backup", "old.sqlite3", **database).stderr == ""
    assert run(tmp_path, "restore", "old.sqlite3", "--replace", **database).returncode == 0
    with serving(tmp_path, **database) as server:
        assert_its_designs_are_found(server)
