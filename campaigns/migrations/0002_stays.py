from django.db import migrations, models
from django.db.models import CASCADE, SET_NULL, BooleanField, ForeignKey, PositiveIntegerField

from characters.models.fields import TextJSONField

ARRIVED = "Before it took on these rules."
REPLACED = "Its player claimed another while it was gone."
WAS_CREW = "It was a GM's own PC before it was offered."
OUTSIDE = "Those that no GM here accepted."
CHANGES = "Each a label, a value before and a value after."
EXCEPTIONS = "By each break's message, why it was allowed."
REQUEST = "The player's case for an exception."


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0001_initial"), ("characters", "0002_checkpoints")]

    operations = [
        migrations.AlterField("Event", "changes", TextJSONField(default=list, help_text=CHANGES)),
        migrations.AlterField("Review", "exceptions", TextJSONField(default=dict, help_text=EXCEPTIONS)),
        migrations.AddField(
            "Seat",
            "arrived_as",
            ForeignKey("characters.Revision", SET_NULL, "+", null=True, help_text=ARRIVED),
        ),
        migrations.AddField("Seat", "is_replaced", BooleanField(default=False, help_text=REPLACED)),
        migrations.AddField("Seat", "was_crew", BooleanField(default=False, help_text=WAS_CREW)),
        migrations.CreateModel(
            "Stay",
            fields=[
                ("id", models.BigAutoField("ID", auto_created=True, primary_key=True, serialize=False)),
                ("outside_entries", PositiveIntegerField(default=0, help_text=OUTSIDE)),
                ("ledger_length", PositiveIntegerField(default=0, help_text="On leaving.")),
                ("campaign", ForeignKey("campaigns.Campaign", CASCADE, "stays")),
                ("character", ForeignKey("characters.Character", CASCADE, "+")),
                ("hero_level", ForeignKey("campaigns.HeroLevel", SET_NULL, "+", null=True)),
            ],
            options={"ordering": ("id",)},
        ),
        # A new name in the code only: the column keeps its own.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("Review", "plea", "exception_request"),
                migrations.AlterField(
                    "Review",
                    "exception_request",
                    models.TextField(blank=True, db_column="plea", help_text=REQUEST),
                ),
            ]
        ),
    ]
