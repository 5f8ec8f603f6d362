"""What a rebuild may no longer touch, and what it would cost."""

from ..sheet import Sheet
from ..stages import late_stages_reached


def taken_over(sheet: Sheet) -> dict[str, str]:
    fields = {}
    if sheet.draft.progress.has_moved_gear:
        fields["equipment"] = "equipment"
    if sheet.played.build.life_stage != sheet.draft.build.life_stage:
        fields["age"] = "life_stage"
    return fields


def lost_age(before: Sheet, after: Sheet) -> list[str]:
    if not (after.species and after.species.synthetic and (stages := late_stages_reached(before.stage))):
        return []
    gained = sum(stage.discipline_gain for stage in stages)
    return [
        f"A synthetic does not age, so as {after.species.name}, {after.draft.title} would no longer be "
        f"{before.stage.name}. The {gained} Discipline points of age would be lost, with its changes to "
        "Attributes. They come back with a species that ages."
    ]
