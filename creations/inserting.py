"""Inserts many rows whose primary keys the caller needs."""

from typing import TypeVar

from django.db import connection, models, transaction

Row = TypeVar("Row", bound=models.Model)


def insert_all(model: type[Row], rows: list[Row]) -> list[Row]:
    """Before SQLite 3.35 a bulk insert does not tell the keys, so rows go in one at a time."""
    if connection.features.can_return_rows_from_bulk_insert:
        return model._default_manager.bulk_create(rows)
    with transaction.atomic():
        for row in rows:
            row.save(force_insert=True)
    return rows
