from django.db import migrations, models

import characters.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_remove_herolevel_left_with"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="deleted_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="membership",
            name="is_owner",
            field=models.BooleanField(
                default=False, help_text="The GM who chooses the others, and may delete it."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_level_new",
            field=models.BooleanField(default=False, help_text="That answer changed the hero level."),
        ),
        migrations.AddField(
            model_name="seat",
            name="level_answer",
            field=models.TextField(
                blank=True, help_text="What the GM did, until the player has taken it in."
            ),
        ),
        migrations.AddField(
            model_name="stay",
            name="saved_seat",
            field=characters.models.fields.TextJSONField(
                default=dict, help_text="For the undo, if the campaign was deleted."
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_owner", True)), fields=("campaign",), name="one_owner"
            ),
        ),
    ]
