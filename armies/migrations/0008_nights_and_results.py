import django.db.models.deletion
from django.db import migrations, models

import armies.models


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0007_copy_notes"),
        ("creations", "0005_respell_search_columns"),
    ]

    operations = [
        migrations.CreateModel(
            name="Night",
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
                ("is_revoked", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=80)),
                ("terms", models.JSONField()),
                ("hidden_until", models.PositiveSmallIntegerField(default=0)),
                ("revision", models.PositiveIntegerField(default=1)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                ("deleted_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_added", models.BooleanField(default=False)),
                ("player", models.CharField(blank=True, max_length=80)),
                ("snapshot", models.JSONField(null=True)),
                ("side", models.PositiveSmallIntegerField(default=1)),
                ("handicap", models.DecimalField(decimal_places=1, default=0, max_digits=8)),
                ("place", models.PositiveSmallIntegerField(null=True)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="battle",
            name="players",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="battle",
            name="report_token",
            field=models.CharField(max_length=32, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="battle",
            name="result",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="battle",
            name="scenario",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="loggedtap",
            name="late_from",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="loggedtap",
            name="phone",
            field=models.CharField(default="", max_length=16),
        ),
        migrations.AddField(
            model_name="loggedtap",
            name="refusal",
            field=models.TextField(default=""),
        ),
        migrations.AddIndex(
            model_name="loggedtap",
            index=models.Index(fields=["battle", "number"], name="newest_taps"),
        ),
        migrations.AddField(
            model_name="night",
            name="battle",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="armies.battle",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="library",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="creations.library",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="army",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="armies.savedarmy",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="library",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="creations.library",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="night",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="armies.night"
            ),
        ),
    ]
