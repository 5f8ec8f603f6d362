from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_form_post"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="theme",
            field=models.CharField(
                blank=True,
                choices=[("dark", "Dark"), ("light", "Light"), ("system", "As this device is set")],
                default="dark",
                max_length=10,
            ),
        ),
    ]
