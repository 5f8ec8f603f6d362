from django.db import migrations

import characters.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_remove_herolevel_left_with"),
    ]

    operations = [
        migrations.AlterField(
            model_name="event",
            name="changes",
            field=characters.models.fields.TextJSONField(
                default=list, help_text="Each a label, a value before and a value after."
            ),
        ),
        migrations.AlterField(
            model_name="review",
            name="exceptions",
            field=characters.models.fields.TextJSONField(
                default=dict, help_text="By each break's message, why it was allowed."
            ),
        ),
    ]
