"""Apart from 0002, since PostgreSQL cannot always change rows and their table in one go."""

from typing import Any

from django.db import migrations
from pydantic import ValidationError

from creations.rulesets import RULESETS
from creations.search import search_columns


def fill(apps: Any, schema_editor: Any) -> None:
    """On the database being migrated, which in a restore is the backup's copy."""
    designs = apps.get_model("creations", "SavedDesign").objects.using(
        schema_editor.connection.alias
    )
    for pk in list(designs.values_list("pk", flat=True)):
        row = designs.filter(pk=pk)
        ruleset, document = row.values_list("ruleset", "document").get()
        try:
            design = RULESETS[ruleset].design_type.model_validate(document)
        except ValidationError:  # One damaged row must not keep the site from starting.
            continue
        row.update(**search_columns(design))


class Migration(migrations.Migration):
    dependencies = [("creations", "0002_search_columns")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
