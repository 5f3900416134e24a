"""Runs the parts of the benchmark, and fails if a target is missed."""

import argparse
import importlib
import os
import sys
import tempfile

import django

from scripts.benchmarks.results import Results

# The module of each part. It is imported only once Django is set up.
PARTS = {
    "print": "printing",
    "roster": "roster",
    "pages": "pages",
    "growth": "growth",
    "export": "export",
    "load": "load",
    "odds": "odds",
    "models": "models",
    "battle": "battle",
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or list(PARTS)
    unknown = set(parts) - set(PARTS)
    if unknown:
        parser.error(f"unknown part: {', '.join(unknown)}")
    results = Results()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ |= {"BRIKWARS_DATA": folder, "DJANGO_SETTINGS_MODULE": "brikwars_site.settings"}
        django.setup()
        for part in parts:
            print(f"\n## {part}, on {os.cpu_count()} cores", flush=True)
            module = importlib.import_module(f"scripts.benchmarks.{PARTS[part]}")
            module.run(results)
    return 1 if results.missed else 0


if __name__ == "__main__":
    sys.exit(main())
