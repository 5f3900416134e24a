"""The `brikwars` program in processes of its own, outside the checkout."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

# CI points this at an installed wheel.
PROGRAM = os.environ.get("BRIKWARS_PROGRAM") or str(Path(sys.executable).with_name("brikwars"))


def _place(folder, variables):
    kept = {
        k: v for k, v in os.environ.items() if k not in ("DJANGO_SETTINGS_MODULE", "PYTHONPATH")
    }
    return {"cwd": folder, "env": kept | {"BRIKWARS_DATA": str(folder / "data")} | variables}


def run(folder, *arguments, **variables):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=180, **_place(folder, variables)
    )


@contextlib.contextmanager
def serving(folder, **variables):
    """Yields the server's process, with its address as `url`."""
    command = [PROGRAM, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, **_place(folder, variables)
    ) as server:
        try:
            server.url = re.search(r"http://localhost:\d+", server.stdout.readline())[0]
            yield server
        finally:
            server.kill()
