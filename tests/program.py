"""Runs a command of the `brikwars` program. The rest is in `scripts/harness/program.py`."""

from scripts.harness.program import run

__all__ = ["run"]
