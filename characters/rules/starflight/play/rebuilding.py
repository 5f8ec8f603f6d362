"""What a rebuild may no longer touch, and what it would cost."""

from characters.rules.ledger import CounterChange, Entry, in_effect
from characters.rules.starflight.entries import Equipping, Parting, Purchase
from characters.rules.starflight.equipment import WORN_SINGLY
from characters.rules.starflight.sheet import Sheet
from characters.rules.starflight.stages import late_stages_reached


def taken_over(sheet: Sheet) -> dict[str, str]:
    fields = {}
    if any(_moves_gear_or_money(entry) for _number, entry in in_effect(sheet.draft.ledger)):
        fields["equipment"] = "equipment"
    if sheet.played.build.life_stage != sheet.draft.build.life_stage:
        fields["age"] = "life_stage"
    return fields


def _moves_gear_or_money(entry: Entry) -> bool:
    if isinstance(entry, CounterChange):
        return any(key.partition(".")[0] in WORN_SINGLY for key in entry.losses)
    return isinstance(entry, Purchase | Parting | Equipping) or bool(entry.amounts.get("money"))


def lost_age(before: Sheet, after: Sheet) -> list[str]:
    if not (after.species and after.species.synthetic and (stages := late_stages_reached(before.stage))):
        return []
    gained = sum(stage.discipline_gain for stage in stages)
    return [
        f"A synthetic does not age, so as {after.species.name}, {after.draft.title} would no longer be "
        f"{before.stage.name}. The {gained} Discipline points of age would be lost, with its changes to "
        "Attributes. They come back with a species that ages."
    ]
