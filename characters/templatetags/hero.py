from django import template

from characters.charts import Radar, radar
from characters.rules.hero.characteristics import CHARACTERISTICS, ROLLED
from characters.rules.hero.draft import Profile
from characters.rules.hero.sheet import Sheet
from characters.rules.hero.wording import PROFILE_LABELS

FULL_SCALE = 20
SHORT_FACTS = ("gender", "age", "homeland")

register = template.Library()


@register.simple_tag
def characteristic_radar(sheet: Sheet) -> Radar:
    return radar(
        [figure.short_label for figure in sheet.strengths],
        [figure.value for figure in sheet.strengths],
        [CHARACTERISTICS[key].base for key in ROLLED],
        FULL_SCALE,
    )


@register.simple_tag
def described(profile: Profile) -> list[tuple[str, str, bool]]:
    """Each field that is filled in: its label, its text, and whether it needs a row to itself."""
    return [
        (label, text, name not in SHORT_FACTS)
        for name, label in PROFILE_LABELS.items()
        if name != "player" and (text := getattr(profile, name))
    ]
