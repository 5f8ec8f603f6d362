"""A new name in the code only: the column keeps its own."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_discard_superseded_rules"), ("characters", "0005_plain_names")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("Review", "plea", "exception_request"),
                migrations.AlterField(
                    "Review",
                    "exception_request",
                    models.TextField(
                        blank=True, db_column="plea", help_text="The player's case for an exception."
                    ),
                ),
            ]
        )
    ]
