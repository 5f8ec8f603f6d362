from django.db import migrations, models

from characters.models.fields import TextJSONField

FACES = "For each result, what each die showed. Server rolls only."
TERMS = "The bonus, as labels and values."
FROZEN = "Seen outside the builder, so never changed again."


class Migration(migrations.Migration):
    dependencies = [("characters", "0001_initial"), ("campaigns", "0001_initial")]

    operations = [
        migrations.AlterField("Character", "shelf", TextJSONField(default=dict)),
        migrations.AlterField("LedgerEntry", "content", TextJSONField()),
        migrations.AlterField("Operation", "outcome", TextJSONField(default=dict)),
        migrations.AlterField("Revision", "profile", TextJSONField()),
        migrations.AlterField("Roll", "faces", TextJSONField(default=list, help_text=FACES)),
        migrations.AlterField("Roll", "results", TextJSONField()),
        migrations.AlterField("RolledCheck", "faces", TextJSONField()),
        migrations.AlterField("RolledCheck", "terms", TextJSONField(default=list, help_text=TERMS)),
        migrations.AlterField("Rulebook", "content", TextJSONField()),
        migrations.AddField("Character", "checkpoint", models.TextField(blank=True, default="")),
        migrations.AddField("Character", "is_retired", models.BooleanField(default=False)),
        # New names in the code only: the table and the columns keep theirs.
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
                    models.BooleanField(db_column="sealed", default=False, help_text=FROZEN),
                ),
            ]
        ),
    ]
