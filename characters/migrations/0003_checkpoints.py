from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0002_json_as_text"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="checkpoint",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="character",
            name="is_retired",
            field=models.BooleanField(default=False),
        ),
    ]
