from django import template

from characters.charts import Radar, radar
from characters.rules.starsiege.methods import Method
from characters.rules.starsiege.sheet import Sheet

register = template.Library()


@register.simple_tag
def rating_radar(sheet: Sheet, method: Method) -> Radar:
    """The dashed line is where an Attribute reaches +1."""
    labels = [score.attribute.abbreviation for score in sheet.scores]
    first_bonus = next(rating for rating in method.ratings if method.attribute(rating) > 0)
    ratings = [score.rating.value for score in sheet.scores]
    return radar(labels, ratings, [first_bonus] * len(labels), method.ratings[-1])
