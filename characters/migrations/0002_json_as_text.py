from django.db import migrations

import characters.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="character",
            name="shelf",
            field=characters.models.fields.TextJSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="ledgerentry",
            name="content",
            field=characters.models.fields.TextJSONField(),
        ),
        migrations.AlterField(
            model_name="operation",
            name="outcome",
            field=characters.models.fields.TextJSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="revision",
            name="profile",
            field=characters.models.fields.TextJSONField(),
        ),
        migrations.AlterField(
            model_name="roll",
            name="faces",
            field=characters.models.fields.TextJSONField(
                default=list, help_text="For each result, what each die showed. Server rolls only."
            ),
        ),
        migrations.AlterField(
            model_name="roll",
            name="results",
            field=characters.models.fields.TextJSONField(),
        ),
        migrations.AlterField(
            model_name="rolledcheck",
            name="faces",
            field=characters.models.fields.TextJSONField(),
        ),
        migrations.AlterField(
            model_name="rolledcheck",
            name="terms",
            field=characters.models.fields.TextJSONField(
                default=list, help_text="The bonus, as labels and values."
            ),
        ),
        migrations.AlterField(
            model_name="rulebook",
            name="content",
            field=characters.models.fields.TextJSONField(),
        ),
    ]
