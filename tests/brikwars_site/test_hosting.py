"""Settings, proxies and local networks, through the real program."""

from urllib.parse import urlsplit

import pytest

from brikwars_site.management.commands.serve import network_addresses
from scripts.harness.caller import Caller
from scripts.harness.program import run, serving

pytestmark = pytest.mark.slow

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
    assert result.returncode == 1
    assert result.stderr.startswith(message)


def test_behind_an_https_proxy_the_deployment_check_is_clean(tmp_path):
    assert "no issues (0 silenced)" in run(tmp_path, "check", "--deploy", **HTTPS).stdout


@pytest.mark.parametrize(("variables", "trusted"), [(HTTPS, True), ({}, False)])
def test_forwarded_headers_are_trusted_only_from_a_configured_proxy(tmp_path, variables, trusted):
    with serving(tmp_path, BRIKWARS_LIMIT_FACTOR="0.0001", **variables) as server:
        caller = Caller(server.url)
        cookie = caller.get("/", X_Forwarded_Proto="https").headers["Set-Cookie"]
        assert ("Secure" in cookie) == trusted
        assert caller.get("/healthz").status == 200

        def status_for(address):
            forwarded = {"X_Forwarded_Proto": "https", "X_Forwarded_For": address}
            return caller.post("/api/v1/price", **forwarded).status

        # Each visitor may make one call. Without trust, these two count as the same visitor.
        assert status_for("192.0.2.1") == 400
        assert status_for("192.0.2.2") == (400 if trusted else 429)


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
        assert f"it is at http://{host}/" in printed
        assert "▄" in printed  # Its QR code.
        caller = Caller(server.url)
        army = caller.start(sample="castle")
        link = caller.share(army)
        page = caller.get(f"{army}share/").text
        assert f"http://{host}{link}" in page
        assert "--lan" not in page
        assert caller.get(link, Host=host).status == 200
        assert caller.get(link, Host="elsewhere.example").status == 400
