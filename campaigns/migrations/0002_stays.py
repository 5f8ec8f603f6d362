import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="arrived_as",
            field=models.ForeignKey(
                help_text="Before it took on these rules.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="characters.revision",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_replaced",
            field=models.BooleanField(
                default=False, help_text="Its player claimed another while it was gone."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="was_crew",
            field=models.BooleanField(default=False, help_text="It was a GM's own PC before it was offered."),
        ),
        migrations.CreateModel(
            name="Stay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "outside_entries",
                    models.PositiveIntegerField(default=0, help_text="Those that no GM here accepted."),
                ),
                ("ledger_length", models.PositiveIntegerField(default=0, help_text="On leaving.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stays",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "hero_level",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.herolevel",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
    ]
