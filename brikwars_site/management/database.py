"""Readies the database for a command, and says where it is."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from brikwars_site.management.backups import back_up, safety_copy_path
from brikwars_site.management.migrating import migrate, refuse_a_newer_one

_MIGRATION_LOCK = 0x6272696B  # Any number that all servers agree on.


def prepare_database() -> None:
    """Creates it or brings it up to date. An SQLite file is copied before it is migrated."""
    try:
        with _migration_lock():
            executor = MigrationExecutor(connection)
            refuse_a_newer_one(executor, "The database")
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if connection.vendor == "sqlite" and executor.loader.applied_migrations:
                    back_up(safety_copy_path("migrating"))
                migrate(DEFAULT_DB_ALIAS)
    except (DatabaseError, sqlite3.Error, OSError) as error:
        raise CommandError(f"Cannot open the database {whereabouts()}: {error}") from None


def whereabouts() -> str:
    """Words to follow "the database" in a message."""
    if connection.vendor == "sqlite":
        return f"in {settings.DATA_FOLDER} (BRIKWARS_DATA)"
    return "that DATABASE_URL names"


def holds_our_tables() -> bool:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False
    return "creations_library" in connection.introspection.table_names()


@contextlib.contextmanager
def _migration_lock() -> Iterator[None]:
    """Lets one server in at a time, so that those which start together do not all migrate."""
    if connection.vendor == "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
