"""The last step."""

from characters.builder.description import BaseDescriptionPage
from characters.builder.fields import LINE
from characters.rules.hero.draft import Draft
from characters.rules.hero.sheet import Sheet
from characters.rules.hero.wording import PROFILE_LABELS


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    heading = "Describe your hero"
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("concept", "player", "gender", "age", "homeland"), LINE)
    long_fields = ("appearance", *BaseDescriptionPage.long_fields)
