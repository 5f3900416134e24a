from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0004_names_bench_and_undo"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedarmy",
            name="backdrop",
            field=models.CharField(default="sunrise", max_length=20),
        ),
        migrations.AddField(
            model_name="savedarmy",
            name="emblem",
            field=models.JSONField(default=str),
        ),
        migrations.AddField(
            model_name="savedarmy",
            name="second_color",
            field=models.CharField(blank=True, max_length=7),
        ),
    ]
