"""Copies the database to a backup, and restores it from one.

A backup is always an SQLite file, so that migrations bring one of any age up to date.
"""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

from brikwars_site.management.migrating import migrate, refuse_a_newer_one

_BACKUP = "backup"  # Django's alias for the backup file, while that is open.


def safety_copy_path(before: str) -> Path:
    return Path(settings.DATA_FOLDER) / f"before-{before}-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"


def move_file_aside() -> Path:
    """Renames an SQLite database that cannot be opened, and so cannot be copied either."""
    connection.close()
    aside = safety_copy_path("restoring")
    for suffix in ("", "-wal", "-shm"):
        with contextlib.suppress(FileNotFoundError):
            Path(f"{connection.settings_dict['NAME']}{suffix}").rename(f"{aside}{suffix}")
    return aside


def back_up(target: Path) -> None:
    """Copies one moment of the database, even while it is served. A failure leaves no file."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        if connection.vendor == "sqlite":
            _copy_file(Path(connection.settings_dict["NAME"]), partial)
        else:
            _dump_postgres(partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _copy_file(source: Path, target: Path) -> None:
    read_only = f"{source.resolve().as_uri()}?mode=ro"
    with (
        contextlib.closing(sqlite3.connect(read_only, uri=True)) as original,
        contextlib.closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.


def _dump_postgres(target: Path) -> None:
    """Copies it with the tables that it has now, which an upgrade may not have migrated yet."""
    loader = MigrationExecutor(connection).loader
    applied = [name for name in loader.applied_migrations if name in loader.graph.nodes]
    with _opened(target):
        MigrationExecutor(connections[_BACKUP]).migrate(_latest_of_each_app(applied))
        models = list(loader.project_state(applied).apps.get_models())
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            _copy_rows(models, DEFAULT_DB_ALIAS, _BACKUP)


def _latest_of_each_app(migrations: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Their names start with their numbers, so the last in order is the latest."""
    latest = {}
    for app, name in sorted(migrations):
        latest[app] = name
    return list(latest.items())


def restore(backup: Path, scratch: Path) -> None:
    """Replaces every row, in one transaction. The backup itself is only read."""
    copy = scratch / "restoring.sqlite3"
    _copy_file(backup, copy)
    with _opened(copy):
        executor = MigrationExecutor(connections[_BACKUP])
        if not executor.loader.applied_migrations:
            raise CommandError(f"{backup} is not a backup of this program.")
        refuse_a_newer_one(executor, str(backup))
        migrate(_BACKUP)
        _copy_rows(list(apps.get_models()), _BACKUP, DEFAULT_DB_ALIAS)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Makes an SQLite file the database with the alias `_BACKUP`."""
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    # Django fills in the other settings, but only for a set of databases that has a default.
    completed = connections.configure_settings({DEFAULT_DB_ALIAS: file})
    connections.settings[_BACKUP] = completed[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[_BACKUP].close()
        del connections[_BACKUP]
        del connections.settings[_BACKUP]


def _copy_rows(models: list[type[Model]], source: str, target: str) -> None:
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for model in models:  # Foreign keys are checked at the commit, so order is free.
            cursor.execute(f"DELETE FROM {model._meta.db_table}")
            for row in model._base_manager.using(source).iterator(chunk_size=50):
                row.save_base(using=target, raw=True, force_insert=True)  # Raw keeps timestamps.
        for statement in connections[target].ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
