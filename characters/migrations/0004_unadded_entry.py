import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import characters.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0003_mark_retired"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="UnaddedEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("prefix", models.CharField(max_length=60)),
                ("values", characters.models.fields.TextJSONField()),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unadded_entries",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("character", "author", "prefix"), name="one_text_per_entry_form"
                    )
                ],
            },
        ),
    ]
