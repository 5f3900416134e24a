from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import DatabaseError


def prepare_database() -> None:
    try:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except (DatabaseError, OSError) as error:
        raise CommandError(
            f"Cannot open the database in {settings.DATA_FOLDER}: {error}. "
            "Set BRIKWARS_DATA to a folder that you can write to."
        ) from None
