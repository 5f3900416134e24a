import json
import re
import resource
import sqlite3
import threading
from contextlib import closing, suppress
from http.client import HTTPException
from urllib.parse import urlsplit

import pytest

from brikwars_site.management.commands.serve import network_addresses
from tests.builders import EXAMPLES
from tests.caller import Caller
from tests.program import run, serving

HTTPS = {"BRIKWARS_PUBLIC_URL": "https://club.example", "BRIKWARS_PROXY": "127.0.0.1"}


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"BRIKWARS_PUBLIC_URL": "club.example/armies"}, "BRIKWARS_PUBLIC_URL should be"),
        ({"BRIKWARS_PROXY": "nginx"}, "BRIKWARS_PROXY should be"),
        ({"BRIKWARS_HOSTS": "https://club.example"}, "BRIKWARS_HOSTS should be"),
        ({"BRIKWARS_SECRET": "short"}, "BRIKWARS_SECRET needs 50"),
        ({"BRIKWARS_LIMIT_FACTOR": "0"}, "BRIKWARS_LIMIT_FACTOR should be"),
        ({"DATABASE_URL": "mysql://localhost/x"}, "DATABASE_URL should be"),
        ({"DATABASE_URL": "postgres://localhost/x"}, "BRIKWARS_SECRET must be set"),
        ({"BRIKWARS_DATA": "/dev/null/data"}, "Cannot open the database in /dev/null/data"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_a_clear_message(tmp_path, variables, message):
    result = run(tmp_path, "serve", "--port", "0", "--no-browser", **variables)
    assert (result.returncode, result.stderr.startswith(message)) == (1, True)


def test_behind_an_https_proxy_the_deployment_check_is_clean(tmp_path):
    assert "no issues (0 silenced)" in run(tmp_path, "check", "--deploy", **HTTPS).stdout


@pytest.mark.parametrize(("variables", "trusted"), [(HTTPS, True), ({}, False)])
def test_forwarded_headers_are_trusted_only_from_a_configured_proxy(tmp_path, variables, trusted):
    with serving(tmp_path, BRIKWARS_LIMIT_FACTOR="0.0001", **variables) as server:
        caller = Caller(server.url)
        assert (
            "Secure" in caller.get("/", X_Forwarded_Proto="https").headers["Set-Cookie"]
        ) == trusted
        assert caller.get("/healthz").status == 200
        answers = [
            caller.post("/api/v1/price", X_Forwarded_Proto="https", X_Forwarded_For=address).status
            for address in ("192.0.2.1", "192.0.2.2")
        ]
        assert answers == [400, 400 if trusted else 429]


def test_each_forwarded_visitor_has_a_limit_however_its_address_is_written(tmp_path):
    """The addresses are only named in a header: the requests go over loopback."""
    with serving(tmp_path, BRIKWARS_LIMIT_FACTOR="0.0001", BRIKWARS_PROXY="127.0.0.1") as server:
        caller = Caller(server.url)

        def is_limited(address):
            return caller.post("/api/v1/price", X_Forwarded_For=address).status == 429

        assert not is_limited("::ffff:203.0.113.7")
        assert not is_limited("::ffff:203.0.113.8")
        assert not is_limited("::ffff:cb00:7109")
        assert is_limited("::ffff:203.0.113.7")
        assert is_limited("203.0.113.8")
        assert is_limited("203.0.113.9:4711")


@pytest.mark.skipif(not network_addresses(), reason="this computer is on no network")
def test_lan_serves_the_networks_address_and_puts_it_in_links(tmp_path):
    """The requests only name that address: they go over loopback."""
    with serving(tmp_path, "--lan") as server:
        printed = "".join(server.stdout.readline() for _ in range(4))
        host = f"{network_addresses()[0]}:{urlsplit(server.url).port}"
        assert (f"it is at http://{host}/" in printed, "▄" in printed) == (True, True)
        caller = Caller(server.url)
        link = caller.share(army := caller.start(sample="castle"))
        page = caller.get(f"{army}share/").text
        assert (f"http://{host}{link}" in page, "--lan" in page) == (True, False)
        assert caller.get(link, Host=host).status == 200
        assert caller.get(link, Host="elsewhere.example").status == 400


def test_backup_while_serving_restore_and_a_new_recovery_link(tmp_path, database):
    with serving(tmp_path, **database) as server:
        caller = Caller(server.url)
        link = caller.share(army := caller.start(sample="castle"))
        assert run(tmp_path, "backup", "copy", **database).returncode == 0
        caller.post(f"{army}units/add/", {"design": "armoury:archer"})
        assert "--replace" in run(tmp_path, "restore", "copy", **database).stderr
        assert caller.total(link) == "108"
        assert (
            "before-restoring" in run(tmp_path, "restore", "copy", "--replace", **database).stdout
        )
        assert (caller.total(link), caller.total(caller.start())) == ("99", "0")

        library = re.search(
            r"(\d+) .*Redkeep Guard", run(tmp_path, "libraries", **database).stdout
        )[1]
        recovery = run(tmp_path, "libraries", "--recover", library, **database).stdout.split()[-1]
        (newcomer := Caller(server.url)).post(urlsplit(recovery).path)
        assert newcomer.total(army) == "99"


def test_a_file_that_is_no_backup_changes_nothing(tmp_path):
    run(tmp_path, "import", EXAMPLES / "rulebook.json")
    assert (
        "nothing was changed"
        in run(tmp_path, "restore", EXAMPLES / "odds.json", "--replace").stderr
    )
    assert "Rulebook examples" in run(tmp_path, "libraries").stdout


def test_a_start_that_migrates_sqlite_copies_it_first(tmp_path):
    run(tmp_path, "libraries")
    with closing(sqlite3.connect(tmp_path / "data" / "brikwars.sqlite3")) as older, older:
        for (table,) in older.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'armies%'"
        ).fetchall():
            older.execute(f"DROP TABLE {table}")
        older.execute("DELETE FROM django_migrations WHERE app = 'armies'")
        older.execute("INSERT INTO creations_library VALUES (7, '2026-01-01')")
    for _ in range(2):
        assert run(tmp_path, "libraries").returncode == 0
    [copy] = (tmp_path / "data").glob("before-migrating-*")
    with closing(sqlite3.connect(copy)) as kept:
        assert kept.execute("SELECT id FROM creations_library").fetchall() == [(7,)]


def test_what_release_1_stored_still_opens(tmp_path, database):
    """Never remake these files: they stand for what users have."""
    folder = EXAMPLES / "release-1"
    expected = json.loads((folder / "expected.json").read_text())
    assert (
        json.loads(run(tmp_path, "price", folder / "army.json", "--json").stdout)["total"]
        == expected["total"]
    )
    assert run(tmp_path, "restore", folder / "database.sqlite3", **database).returncode == 0
    with serving(tmp_path, **database) as server:
        caller = Caller(server.url)
        caller.post(expected["recovery"])
        for path, words in expected["pages"].items():
            assert words in caller.get(path).text, path
        assert caller.get(expected["photo"]).raw.startswith(b"\xff\xd8")
        assert caller.total(caller.start(sample="frontier")) == "100"


def test_every_acknowledged_save_outlives_a_killed_server(tmp_path, database):
    acknowledged, enough = [], threading.Event()

    def save_until_it_dies(caller, army):
        with suppress(OSError, HTTPException):
            for number in range(250):
                name = f"Unit-{id(caller)}-{number}!"
                if (
                    caller.post(f"{army}units/new/", {"name": name, "template": "minifig"}).status
                    == 302
                ):
                    acknowledged.append((caller, army, name))
                if len(acknowledged) >= 40:
                    enough.set()

    with serving(tmp_path, **database) as server:
        callers = [Caller(server.url) for _ in range(4)]
        threads = [
            threading.Thread(target=save_until_it_dies, args=(c, c.start())) for c in callers
        ]
        for thread in threads:
            thread.start()
        assert enough.wait(90)
        server.kill()
    for thread in threads:
        thread.join()
    with serving(tmp_path, **database) as server:
        for caller in callers:
            caller.connect(server.url)
        pages = {army: caller.get(army).text for caller, army in {row[:2] for row in acknowledged}}
    assert [name for _, army, name in acknowledged if name not in pages[army]] == []


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_gives_an_error_and_no_damage(tmp_path):
    """A cap on file size makes writes fail as a full disk does."""
    with serving(tmp_path) as server:
        caller = Caller(server.url)
        army, add = caller.start(sample="castle"), {"design": "armoury:archer"}
        _, hard = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, hard))
        refused = caller.post(f"{army}units/add/", add)
        assert (refused.status, "disk is full" in refused.text) == (503, True)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (hard, hard))
        assert caller.total(army) == "99"
        caller.post(f"{army}units/add/", add)
        assert caller.total(army) == "108"
    with closing(sqlite3.connect(tmp_path / "data" / "brikwars.sqlite3")) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_there_is_no_backup_of_a_database_that_is_not_there(tmp_path, database):
    assert "There is no database" in run(tmp_path, "backup", "copy", **database).stderr
    assert not (tmp_path / "copy").exists()


def test_a_backup_replaces_a_damaged_database_which_is_kept(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "brikwars.sqlite3").write_bytes(b"damaged" * 999)
    result = run(tmp_path, "restore", EXAMPLES / "release-1" / "database.sqlite3", "--replace")
    assert "Libraries: 1" in result.stdout
    assert (
        next((tmp_path / "data").glob("before-restoring-*.sqlite3"))
        .read_bytes()
        .startswith(b"damaged")
    )
