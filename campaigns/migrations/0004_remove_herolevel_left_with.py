from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_fill_stays")]

    operations = [migrations.RemoveField(model_name="herolevel", name="left_with")]
