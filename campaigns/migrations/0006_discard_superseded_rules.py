from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def discard_unused_rulebooks(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    rulebooks, revisions, campaigns = (
        apps.get_model(name).objects.using(editor.connection.alias)
        for name in ("characters.Rulebook", "characters.Revision", "campaigns.Campaign")
    )
    proposed = campaigns.exclude(proposed_rulebook=None).values("proposed_rulebook")
    for used in (revisions.values("rulebook"), campaigns.values("rulebook"), proposed):
        rulebooks = rulebooks.exclude(pk__in=used)
    rulebooks.only("pk").delete()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_json_as_text"), ("characters", "0004_mark_retired")]

    operations = [migrations.RunPython(discard_unused_rulebooks, migrations.RunPython.noop)]
