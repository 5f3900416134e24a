from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("armies", "0006_staged_files"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedarmy",
            name="copy_notes",
            field=models.JSONField(null=True),
        ),
    ]
