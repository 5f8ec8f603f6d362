"""New names in the code only: the table and the columns keep theirs."""

from django.db import migrations, models

from characters.models.fields import TextJSONField


class Migration(migrations.Migration):
    dependencies = [("characters", "0004_mark_retired"), ("campaigns", "0006_discard_superseded_rules")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Rulebook", "StoredRulebook"),
                migrations.AlterModelTable("StoredRulebook", "characters_rulebook"),
                migrations.RenameField("Character", "shelf", "stash"),
                migrations.AlterField("Character", "stash", TextJSONField(db_column="shelf", default=dict)),
                migrations.RenameField("Revision", "sealed", "frozen"),
                migrations.AlterField(
                    "Revision",
                    "frozen",
                    models.BooleanField(
                        db_column="sealed",
                        default=False,
                        help_text="Seen outside the builder, so never changed again.",
                    ),
                ),
            ]
        )
    ]
