"""scripts/setup, against a stand-in for apt that installs nothing if one package is unknown."""

import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SETUP = Path(__file__).parents[2] / "scripts" / "setup"
OPTIONAL = "libharfbuzz-subset0"
STAND_INS = {
    "id": "echo 0",
    "uv": "true",
    "dpkg-query": "false",
    "apt-cache": "false",  # As before the first `apt-get update`.
    "apt-get": 'case " $* " in *" $UNKNOWN "*) exit 100;; esac; echo "$@" >> "$INSTALLED"',
}


def installed_by_setup(folder, unknown):
    for name, script in STAND_INS.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    installed = folder / "installed"
    variables = {"PATH": f"{folder}:{os.defpath}", "UNKNOWN": unknown, "INSTALLED": str(installed)}
    subprocess.run(["bash", "-euo", "pipefail", SETUP], env=variables, check=True)
    return installed.read_text().split()


@pytest.mark.parametrize("unknown", [OPTIONAL, "another-package"])
def test_pango_is_installed_and_the_subsetter_only_where_there_is_one(tmp_path, unknown):
    installed = installed_by_setup(tmp_path, unknown)
    assert "libpango-1.0-0" in installed
    assert (OPTIONAL in installed) == (unknown != OPTIONAL)
