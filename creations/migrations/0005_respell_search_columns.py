"""Search words lose their apostrophes, and spell armour as armor and ø as o.

They name the new figures too.
"""

from importlib import import_module

from django.db import migrations

# A module whose name starts with a digit cannot be named in an import statement.
fill = import_module("creations.migrations.0003_fill_search_columns").fill


class Migration(migrations.Migration):
    dependencies = [("creations", "0004_form_visit")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
