import django.db.models.deletion
from django.db import migrations, models

import armies.models


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="StagedImport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(default=armies.models.new_token, max_length=32, unique=True),
                ),
                ("device", models.CharField(max_length=64)),
                ("contents", models.JSONField()),
                ("size", models.BigIntegerField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="StagedPhoto",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("jpeg", models.BinaryField()),
                (
                    "staged",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="photos",
                        to="armies.stagedimport",
                    ),
                ),
            ],
        ),
    ]
