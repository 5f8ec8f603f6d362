"""The last step."""

from characters.builder.description import BaseDescriptionPage
from characters.games.hero.rules.draft import Draft
from characters.games.hero.rules.sheet import Sheet
from characters.games.hero.rules.wording import PROFILE_LABELS
from characters.web.fields import LINE


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    heading = "Describe your hero"
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("concept", "player", "gender", "age", "homeland"), LINE)
    long_fields = ("appearance", *BaseDescriptionPage.long_fields)
