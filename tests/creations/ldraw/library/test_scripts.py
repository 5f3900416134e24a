"""How scripts/start and scripts/test get the library, against stand-ins for uv and the system."""

import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SCRIPTS = Path(__file__).parents[4] / "scripts"
# Each process that stays holds the output open, so its end shows that all of them have ended.
UV = """
case "$*" in
  *"brikwars parts") eval "$GETTING" ;;
  *"brikwars serve"*) echo "serving"; exec sleep 100 ;;
  *pytest*) echo "testing" ;;
esac
"""
STAND_INS = {"uv": UV, "dpkg-query": "echo installed"}


def started(folder, script, getting):
    for name, text in STAND_INS.items():
        (folder / name).write_text(f"#!/bin/sh\n{text}\n")
        (folder / name).chmod(0o755)
    return subprocess.Popen(
        [SCRIPTS / script],
        env={"PATH": f"{folder}:{os.defpath}", "GETTING": getting},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_the_site_starts_during_the_download_which_ends_with_it(tmp_path):
    site = started(tmp_path, "start", getting="echo getting >&2; exec sleep 100")
    assert site.stdout.readline() == "serving\n"
    assert "getting\n" in iter(site.stderr.readline, "")
    site.kill()
    site.wait()
    assert site.communicate(timeout=30) == ("", "")


def test_the_site_goes_on_if_the_download_fails(tmp_path):
    site = started(tmp_path, "start", getting="echo failed >&2; exit 1")
    assert "failed\n" in iter(site.stderr.readline, "")
    assert site.stdout.readline() == "serving\n"
    assert site.poll() is None
    site.kill()
    site.communicate(timeout=30)


def test_the_tests_run_even_if_the_download_fails(tmp_path):
    output, errors = started(tmp_path, "test", getting="exit 1").communicate(timeout=30)
    assert output == "testing\n"
    assert "Going on without the LDraw parts library" in errors
