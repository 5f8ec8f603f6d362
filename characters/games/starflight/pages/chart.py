from characters.web.charts import Chart, radar
from ..rules.draft import Draft
from ..rules.groups import ABBREVIATIONS
from ..rules.sheet import Sheet

FULL_SCALE = 250


def chart(_draft: Draft, sheet: Sheet) -> Chart:
    groups = sheet.disciplines
    maxima = [group.training_maximum.value if group.training_maximum else 0 for group in groups]
    return Chart(
        radar(ABBREVIATIONS, [group.score.value for group in groups], maxima, FULL_SCALE),
        [
            f"{group.name} {group.score}{f' of {group.training_maximum}' if group.training_maximum else ''}"
            for group in groups
        ],
        "Solid: today. Dashed: training maximum.",
    )
