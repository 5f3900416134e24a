"""Brings a database up to date: the one that is served, or a backup."""

from django.core.management import call_command
from django.core.management.base import CommandError
from django.db.migrations.executor import MigrationExecutor


def refuse_a_newer_one(executor: MigrationExecutor, what: str) -> None:
    if set(executor.loader.applied_migrations) - set(executor.loader.graph.nodes):
        raise CommandError(f"{what} is from a newer release, or another program. Update this one.")


def migrate(alias: str) -> None:
    call_command("migrate", database=alias, verbosity=0, interactive=False, skip_checks=True)
