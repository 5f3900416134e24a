from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("creations", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="saveddesign",
            name="name_words",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="saveddesign",
            name="sort_name",
            field=models.CharField(default="", max_length=80),
        ),
        migrations.AddField(
            model_name="saveddesign",
            name="words",
            field=models.TextField(default=""),
        ),
        migrations.AddIndex(
            model_name="saveddesign",
            index=models.Index(
                fields=["library", "deleted_at", "sort_name"], name="designs_by_name"
            ),
        ),
        migrations.AddIndex(
            model_name="saveddesign",
            index=models.Index(
                fields=["library", "deleted_at", "ruleset", "-updated_at"], name="newest_designs"
            ),
        ),
    ]
