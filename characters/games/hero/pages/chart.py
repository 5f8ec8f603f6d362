from characters.web.charts import Chart, radar
from ..rules.characteristics import CHARACTERISTICS, ROLLED
from ..rules.draft import Draft
from ..rules.sheet import Sheet

FULL_SCALE = 20


def chart(_draft: Draft, sheet: Sheet) -> Chart:
    scores, bases = sheet.strengths, [CHARACTERISTICS[key].base for key in ROLLED]
    return Chart(
        radar([score.short_label for score in scores], [score.value for score in scores], bases, FULL_SCALE),
        [f"{score.label} {score}" for score in scores],
        "Dashed: the 10 that everyone starts with.",
    )
