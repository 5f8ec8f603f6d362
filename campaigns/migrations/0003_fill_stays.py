from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def remember_levels(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    database = editor.connection.alias
    stay, level = apps.get_model("campaigns", "Stay"), apps.get_model("campaigns", "HeroLevel")
    rows = level.objects.using(database).filter(left_with__isnull=False)
    stay.objects.using(database).bulk_create(
        stay(hero_level_id=pk, campaign_id=campaign, character_id=character)
        for pk, campaign, character in rows.values_list("pk", "campaign", "left_with")
    )


def find_arrivals(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for seat in apps.get_model("campaigns", "Seat").objects.using(editor.connection.alias):
        revisions = seat.character.revisions.order_by("-number")
        if arrival := revisions.filter(event__startswith="Brought into ").first():
            seat.arrived_as = revisions.filter(number__lt=arrival.number).first()
            seat.save(update_fields=["arrived_as"])


def mark_gms_entries(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """An entry has only its author's name, so one that the player shares is left as theirs."""
    for seat in apps.get_model("campaigns", "Seat").objects.using(editor.connection.alias):
        owner = seat.character.owner
        gms = [each.user for each in seat.campaign.memberships.filter(role="gm")]
        names = {gm.display_name or gm.username for gm in gms} - {owner.display_name or owner.username}
        for entry in seat.character.ledger.filter(number__gt=seat.outside_entries):
            if entry.content.get("by") in names:
                entry.content["by_gm"] = True
                entry.save(update_fields=["content"])


def discard_unused_rulebooks(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    rulebooks, revisions, campaigns = (
        apps.get_model(name).objects.using(editor.connection.alias)
        for name in ("characters.StoredRulebook", "characters.Revision", "campaigns.Campaign")
    )
    proposed = campaigns.exclude(proposed_rulebook=None).values("proposed_rulebook")
    for used in (revisions.values("rulebook"), campaigns.values("rulebook"), proposed):
        rulebooks = rulebooks.exclude(pk__in=used)
    rulebooks.only("pk").delete()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_stays")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (remember_levels, find_arrivals, mark_gms_entries, discard_unused_rulebooks)
    ]
