"""Debian 11 has SQLite 3.34, which knows no RETURNING."""

import pytest
from django.db import OperationalError, connection

from tests.builders import army_file, minifig
from tests.libraries import exported, imported, outline, photo_url


@pytest.fixture
def no_returning(db, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("only SQLite can lack it")

    def refuse_returning(execute, sql, *arguments):
        if "RETURNING" in sql.upper():
            raise OperationalError('near "RETURNING": syntax error')
        return execute(sql, *arguments)

    monkeypatch.setattr(connection.features, "can_return_columns_from_insert", False)
    with connection.execute_wrapper(refuse_returning):
        yield


def test_a_first_save_an_import_and_an_export_work(no_returning, player, stranger):
    assert player.start().status == 200
    rider = {"design": minifig(photo=photo_url(1)), "aboard": "cart"}
    imported(player, army_file(rider, {"id": "cart", "design": {"name": "Cart", "size": 2}}))
    imported(stranger, exported(player))
    assert outline(stranger)["armies"][0]["entries"][0]["aboard"] == "cart"
    assert outline(stranger) == outline(player)
