"""Step 7."""

from characters.builder.description import BaseDescriptionPage
from characters.web.fields import LINE
from ..rules.draft import PROFILE_LABELS, Draft
from ..rules.sheet import Sheet


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("player", "species", "homeworld"), LINE)
    long_fields = ("gear", *BaseDescriptionPage.long_fields)
