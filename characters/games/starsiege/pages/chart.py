from characters.web.charts import Chart, radar
from ..rules.draft import Draft
from ..rules.sheet import Sheet


def chart(draft: Draft, sheet: Sheet) -> Chart:
    method, labels = draft.method, [score.attribute.abbreviation for score in sheet.scores]
    first_bonus = next(rating for rating in method.ratings if method.attribute(rating) > 0)
    ratings = [score.rating.value for score in sheet.scores]
    return Chart(
        radar(labels, ratings, [first_bonus] * len(labels), method.ratings[-1]),
        ["Ratings", *(f"{score.name} {score.rating}" for score in sheet.scores)],
        "Ratings. Dashed: where +1 begins.",
    )
