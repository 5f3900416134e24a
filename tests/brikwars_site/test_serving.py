"""`brikwars serve` on a player's machine: few open files, signals, and several networks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import urlopen

import ifaddr
import pytest

from brikwars_site import network
from scripts.harness.caller import Caller
from scripts.harness.program import serving

OWN_NETWORK = ("unshare", "--map-root-user", "--net")
AS_PID_1 = ("unshare", "--map-root-user", "--pid", "--fork", "--kill-child")


def shell(commands):
    """A launcher that runs these commands, and then becomes the program."""
    return ("sh", "-ec", f'{commands}\nexec "$@"', "sh")


def skip_unless_it_works(launcher):
    if not shutil.which("unshare") or subprocess.run([*launcher, "true"]).returncode != 0:
        pytest.skip("this system does not let tests make such a namespace")


@pytest.mark.parametrize("limit", ["-S -n 256", "-n 256"], ids=["soft limit", "hard limit"])
@pytest.mark.slow
def test_serves_beside_250_idle_connections_with_few_open_files(tmp_path, limit):
    with serving(tmp_path, launcher=shell(f"ulimit {limit}")) as server, ExitStack() as idle:
        address = ("127.0.0.1", urlsplit(server.url).port)
        for _ in range(250):
            idle.enter_context(socket.create_connection(address, timeout=30))
        for path in ("/", "/healthz", "/static/brikwars_site/site.css"):
            assert urlopen(server.url + path, timeout=30).status == 200


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.slow
def test_sigterm_stops_the_server_and_its_workers(tmp_path):
    with serving(tmp_path) as server:
        caller = Caller(server.url)
        caller.share(caller.start(sample="castle"))  # Draws the link's picture, in a worker.
        workers = children_of(server.pid)
        assert workers
        server.terminate()
        assert server.wait(timeout=30) == 0
        assert not [pid for pid in workers if Path(f"/proc/{pid}").exists()]


@pytest.mark.slow
def test_sigterm_stops_the_server_as_pid_1(tmp_path):
    skip_unless_it_works(AS_PID_1)
    with serving(tmp_path, launcher=AS_PID_1) as server:
        assert urlopen(f"{server.url}/healthz").status == 200
        [program] = children_of(server.pid)
        os.kill(program, signal.SIGTERM)
        assert server.wait(timeout=30) == 0


@pytest.mark.slow
def test_lan_takes_the_default_routes_address_and_lists_the_others(tmp_path):
    """In a network namespace of its own, whose two adapters lead only to each other."""
    adapters = """
        ip link add vboxnet0 type veth peer name wlan0
        ip address add 192.168.56.1/24 dev vboxnet0
        ip address add 10.0.0.7/24 dev wlan0
        ip link set vboxnet0 up
        ip link set wlan0 up
        ip route add default dev vboxnet0 metric 900
        ip route add default dev wlan0 metric 600
        ip route add 0.0.0.0/1 dev vboxnet0
    """
    launcher = (*OWN_NETWORK, *shell(adapters))
    skip_unless_it_works(launcher)
    with serving(tmp_path, "--lan", launcher=launcher) as server:
        server.stdout.readline()
        port = urlsplit(server.url).port
        announced = server.stdout.readline()
        assert announced == f"On the local network it is at http://10.0.0.7:{port}/\n"
        listed = next(line for line in server.stdout if "http://" in line)
        assert listed.strip() == f"http://192.168.56.1:{port}"


WINDOWS_ROUTES = """
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung      192.168.56.1    281
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      1
"""
MACOS_ROUTES = """
Destination        Gateway            Flags               Netif Expire
default            link#17            UCSg                utun3
default            10.0.0.1           UGScIg                en0
192.168.56         link#20            UC               vboxnet0      !
"""


@pytest.mark.parametrize(
    ("system", "routes", "first"),
    [
        ("win32", WINDOWS_ROUTES, "10.0.0.7"),
        ("darwin", MACOS_ROUTES, "10.0.0.7"),
        ("darwin", "", "192.168.56.1"),
    ],
    ids=["Windows", "macOS", "no default route"],
)
def test_other_systems_routing_tables_are_read(monkeypatch, system, routes, first):
    ips = {"lo0": "127.0.0.1", "utun3": "10.8.0.2", "vboxnet0": "192.168.56.1", "en0": "10.0.0.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "_output_of", lambda *command: routes)
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform=system))
    addresses = network.network_addresses()
    assert addresses[0] == first
    assert sorted(addresses) == ["10.0.0.7", "10.8.0.2", "192.168.56.1"]
