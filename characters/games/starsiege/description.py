"""Step 7."""

from characters.builder.description import BaseDescriptionPage
from characters.builder.fields import LINE
from characters.rules.starsiege.draft import PROFILE_LABELS, Draft
from characters.rules.starsiege.sheet import Sheet


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("player", "species", "homeworld"), LINE)
    long_fields = ("gear", *BaseDescriptionPage.long_fields)
