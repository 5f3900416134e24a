"""The `brikwars` program in processes of its own, as the tests start it."""

from scripts.harness.program import PROGRAM, empty_database, manage, run, serving, sqlite_file

__all__ = ["PROGRAM", "empty_database", "manage", "run", "serving", "sqlite_file"]
