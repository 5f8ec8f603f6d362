from django import template

from characters.charts import Radar, radar
from characters.rules.starflight.groups import ABBREVIATIONS
from characters.rules.starflight.sheet import Sheet

register = template.Library()

FULL_SCALE = 250


@register.simple_tag
def discipline_radar(sheet: Sheet) -> Radar:
    scores = [group.score.value for group in sheet.disciplines]
    maxima = [group.training_maximum.value if group.training_maximum else 0 for group in sheet.disciplines]
    return radar(ABBREVIATIONS, scores, maxima, FULL_SCALE)
