from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_retired(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    characters = apps.get_model("characters", "Character").objects.using(editor.connection.alias)
    for character in characters.filter(ledger_length__gt=0).only("pk"):
        retirements = set()
        for number, entry in character.ledger.order_by("number").values_list("number", "content"):
            if entry["kind"] == "retirement":
                retirements.add(number)
            elif entry["kind"] == "reversal":
                retirements.discard(entry["of"])
        characters.filter(pk=character.pk).update(is_retired=bool(retirements))


class Migration(migrations.Migration):
    dependencies = [("characters", "0002_checkpoints")]

    operations = [migrations.RunPython(mark_retired, migrations.RunPython.noop)]
