"""Gets Debian's package of the parts library, without root and without changing the system.

The package is in a component that most machines have not turned on. So apt is given a copy of
the machine's sources that names that component, and folders of our own for all that it writes.
"""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from creations.ldraw.library.errors import FetchError
from creations.ldraw.library.finding import is_a_library

_PACKAGE = "ldraw-parts"
_COMPONENTS = "non-free multiverse"  # Debian's, and Ubuntu's. apt passes over one that is absent.
_SECONDS_OF_SILENCE = 30
_SECONDS_FOR_A_STEP = 30 * 60
# The components in each of the two formats of sources.list(5). Keys and other options stay.
_ONE_LINE_COMPONENTS = re.compile(
    r"^(?P<before>[ \t]*deb(?:-src)?[ \t]+(?:\[.*?\][ \t]*)?[^\s\[]\S*[ \t]+\S+)[ \t]+[^\s#].*",
    re.MULTILINE,
)
_STANZA_COMPONENTS = re.compile(
    r"^(?P<before>Components:).*(?:\n[ \t]+\S.*)*", re.MULTILINE | re.IGNORECASE
)
# The hooks of an update would write to the system's own folders.
_CONFIGURATION = """
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Update::Post-Invoke-Stats;
Dir::Etc::SourceList "/dev/null";
Dir::Etc::SourceParts "{folder}/sources";
Dir::State::Lists "{folder}/lists";
Dir::State::Status "/dev/null";
Dir::Cache "{folder}/cache";
Dir::Cache::pkgcache "";
Dir::Cache::srcpkgcache "";
Acquire::Languages "none";
Acquire::http::Timeout "{seconds}";
Acquire::https::Timeout "{seconds}";
"""


def has_apt() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg"))


def fetch_package(scratch: Path, report: Callable[[str], None]) -> Path:
    """Gives the library's folder, which is inside the empty folder `scratch`."""
    if not has_apt():
        raise FetchError("This computer has no apt.")
    apt = ["apt-get", "--quiet", "--config-file", str(_configure(scratch))]
    report(f"Asking this computer’s apt mirror for {_PACKAGE}…")
    # This fails if any source does, though the package may be in another.
    update = _run([*apt, "update"], scratch)
    download = _run([*apt, "download", _PACKAGE], scratch)
    package = next(scratch.glob("*.deb"), None)
    if download.returncode or package is None:
        raise FetchError(f"apt could not get {_PACKAGE}. {_complaints(update, download)}")
    report("Unpacking it…")
    unpacking = _run(["dpkg", "-x", str(package), "unpacked"], scratch)
    if unpacking.returncode:
        raise FetchError(f"dpkg could not unpack {_PACKAGE}. {unpacking.stderr.strip()}")
    library = scratch / "unpacked" / "usr" / "share" / "ldraw"
    if not is_a_library(library):
        raise FetchError(f"The package {_PACKAGE} has no parts library in it.")
    return library


def with_our_components(sources: str) -> str:
    """The text of a file of apt's sources, asking only for where the package may be."""
    for components in (_ONE_LINE_COMPONENTS, _STANZA_COMPONENTS):
        sources = components.sub(rf"\g<before> {_COMPONENTS}", sources)
    return sources


def _configure(scratch: Path) -> Path:
    for name in ("sources", "lists/partial", "cache/archives/partial"):
        (scratch / name).mkdir(parents=True)
    for number, original in enumerate(_files_of_sources(scratch)):
        sources = original.read_text(encoding="utf-8", errors="replace")
        copy = scratch / "sources" / f"{number}{original.suffix}"
        copy.write_text(with_our_components(sources), encoding="utf-8")
    configuration = scratch / "apt.conf"
    configuration.write_text(_CONFIGURATION.format(folder=scratch, seconds=_SECONDS_OF_SILENCE))
    return configuration


def _files_of_sources(scratch: Path) -> list[Path]:
    """Those that the machine's apt uses. It names each source as "file:line"."""
    asking = ["apt-get", "indextargets", "--no-release-info", "--format", "$(SOURCESENTRY)"]
    without_caches = ["-o", "Dir::Cache::pkgcache=", "-o", "Dir::Cache::srcpkgcache="]
    listing = _run([*asking, *without_caches], scratch)
    names = {entry.rpartition(":")[0] for entry in listing.stdout.splitlines() if entry}
    if not names:
        raise FetchError(f"apt has no sources on this computer. {_complaints(listing)}".strip())
    return [Path(name) for name in sorted(names)]


def _run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    """apt and dpkg start helpers. As a group of their own, they can all be stopped with us."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env=os.environ | {"LC_ALL": "C"},  # `_complaints` looks for English.
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        process_group=0,
    ) as process:
        try:
            output, errors = process.communicate(timeout=_SECONDS_FOR_A_STEP)
        except subprocess.TimeoutExpired:
            minutes = _SECONDS_FOR_A_STEP // 60
            raise FetchError(f"{command[0]} did not finish in {minutes} minutes.") from None
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
    return subprocess.CompletedProcess(command, process.returncode, output, errors)


def _complaints(*results: subprocess.CompletedProcess[str]) -> str:
    """apt's errors. It only warns of a mirror that it cannot reach."""
    lines = [line for result in results for line in result.stderr.splitlines()]
    causes = [line[3:] for line in lines if line.startswith(("E: ", "W: Failed to fetch"))]
    return "; ".join(causes)
