"""A machine without the parts library, whose only sources of it are those that a test makes."""

import hashlib
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from creations.ldraw.library import finding
from creations.ldraw.library.from_apt import has_apt
from tests.creations.ldraw.library.tiny_library import FILES, in_folder, zipped


class ZipServer(ThreadingHTTPServer):
    """A test changes its attributes to make it misbehave."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), ZipHandler)
        self.status = 200
        self.body = zipped()
        self.states_length = True
        self.bytes_withheld = 0
        self.before_body = lambda: None
        self.requests = 0


class ZipHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests += 1
        self.send_response(server.status)
        if server.states_length:
            self.send_header("Content-Length", len(server.body) + server.bytes_withheld)
        self.end_headers()
        server.before_body()
        self.wfile.write(server.body)

    def log_message(self, *_):
        """Keeps the tests' output clean."""


class AptMachine:
    """A mirror in a folder, and an apt that is configured to know no other."""

    def __init__(self, folder):
        self.folder = folder
        self.mirror = folder / "mirror"
        self.etc = folder / "etc"
        in_folder(self.etc, {"sources.list": f"deb [trusted=yes] copy:{self.mirror} toy main\n"})
        (self.etc / "sources.list.d").mkdir()
        (self.etc / "apt.conf.d").mkdir()
        self.configuration = folder / "apt.conf"
        self.configuration.write_text(f'Dir::Etc "{self.etc}";\nDir::Cache "{folder}";\n')

    def publish(self, component="non-free", files=FILES):
        control = (
            "Package: ldraw-parts\nVersion: 1\nArchitecture: all\n"
            "Maintainer: Nobody\nDescription: Parts\n"
        )
        contents = in_folder(self.folder / "package", {"DEBIAN/control": control})
        (contents / "DEBIAN").chmod(0o755)
        in_folder(contents / "usr/share/ldraw", files)
        self.mirror.mkdir()
        package = self.mirror / "parts.deb"
        subprocess.run(["dpkg-deb", "--build", contents, package], check=True)
        index = f"{control}Filename: parts.deb\nSize: {package.stat().st_size}\n"
        index += f"SHA256: {sha256_of(package)}\n"
        index_name = f"{component}/binary-all/Packages"
        suite = in_folder(self.mirror / "dists/toy", {index_name: index})
        (suite / "Release").write_text(
            f"Suite: toy\nComponents: main {component}\nArchitectures: all\n"
            "Date: Sat, 01 Jan 2000 00:00:00 UTC\n"
            f"SHA256:\n {sha256_of(suite / index_name)} {len(index)} {index_name}\n"
        )


def sha256_of(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.delenv("LDRAWDIR", raising=False)
    monkeypatch.setenv("BRIKWARS_PARTS_URL", "nowhere")  # No test may reach the official one.
    monkeypatch.setattr(finding, "_DEBIANS_FOLDER", tmp_path / "usr/share/ldraw")
    monkeypatch.setattr(finding, "_DEBIANS_INCOMPLETE_PACKAGE", tmp_path / "ldraw-parts-free.list")
    return home


@pytest.fixture
def server(home, monkeypatch):
    with ZipServer() as server:
        monkeypatch.setenv("BRIKWARS_PARTS_URL", f"http://127.0.0.1:{server.server_port}/all.zip")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def apt(tmp_path, monkeypatch):
    if not has_apt():
        pytest.skip("This machine has no apt.")
    machine = AptMachine(tmp_path / "apt")
    monkeypatch.setenv("APT_CONFIG", str(machine.configuration))
    return machine
