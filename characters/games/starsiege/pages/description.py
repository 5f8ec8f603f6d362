"""Step 7."""

from characters.builder.description import BaseDescriptionPage
from characters.games.starsiege.rules.draft import PROFILE_LABELS, Draft
from characters.games.starsiege.rules.sheet import Sheet
from characters.web.fields import LINE


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("player", "species", "homeworld"), LINE)
    long_fields = ("gear", *BaseDescriptionPage.long_fields)
