from characters.web.charts import Chart, radar
from ..rules.draft import Draft
from ..rules.sheet import Sheet

AVERAGE_SCORE = 10
FULL_SCALE = 20


def chart(_draft: Draft, sheet: Sheet) -> Chart:
    scores = [score for score, _ in sheet.attributes]
    labels = [f"{score.short_label} {score}" for score in scores]
    return Chart(
        radar(labels, [score.value for score in scores], [AVERAGE_SCORE] * len(scores), FULL_SCALE),
        [f"{score.label} {score}" for score in scores],
        f"Dashed: an average score of {AVERAGE_SCORE}.",
    )
