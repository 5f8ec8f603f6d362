"""Each campaign's owner is the GM who has been in it longest: its founder, unless they have stepped down."""

from typing import Any

from django.db import migrations
from django.db.models import Min


def choose_owners(apps: Any, editor: Any) -> None:
    members = apps.get_model("campaigns", "Membership").objects.using(editor.connection.alias)
    eldest = members.filter(role="gm").order_by().values("campaign").annotate(first=Min("id"))
    members.filter(pk__in=eldest.values("first")).update(is_owner=True)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_owner_and_deletion")]

    operations = [migrations.RunPython(choose_owners, migrations.RunPython.noop)]
