from characters.charts import Chart, radar
from characters.rules.hero.characteristics import CHARACTERISTICS, ROLLED
from characters.rules.hero.draft import Draft
from characters.rules.hero.sheet import Sheet

FULL_SCALE = 20


def chart(_draft: Draft, sheet: Sheet) -> Chart:
    scores, bases = sheet.strengths, [CHARACTERISTICS[key].base for key in ROLLED]
    return Chart(
        radar([score.short_label for score in scores], [score.value for score in scores], bases, FULL_SCALE),
        [f"{score.label} {score}" for score in scores],
        "Dashed: the 10 that everyone starts with.",
    )
