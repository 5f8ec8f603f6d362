from django import template

from characters.charts import Radar, radar
from characters.rules.base import Profile
from characters.rules.choices import SHARED_PROFILE_LABELS
from characters.rules.sith_war.sheet import Sheet

register = template.Library()

AVERAGE_SCORE = 10
FULL_SCALE = 20


@register.simple_tag
def attribute_radar(sheet: Sheet) -> Radar:
    scores = [score for score, _ in sheet.attributes]
    labels = [f"{score.short_label} {score}" for score in scores]
    return radar(labels, [score.value for score in scores], [AVERAGE_SCORE] * len(scores), FULL_SCALE)


@register.filter
def grouped(amount: int) -> str:
    return f"{amount:,}"


@register.filter
def stories(profile: Profile) -> list[tuple[str, str]]:
    fields = ("history", "personality", "notes", "private_notes")
    return [(SHARED_PROFILE_LABELS[name], text) for name in fields if (text := getattr(profile, name))]
