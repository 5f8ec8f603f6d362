"""The last step."""

from characters.builder.description import BaseDescriptionPage
from characters.web.fields import LINE
from ..rules.draft import Draft
from ..rules.sheet import Sheet
from ..rules.wording import PROFILE_LABELS


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    heading = "Describe your hero"
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("concept", "player", "gender", "age", "homeland"), LINE)
    long_fields = ("appearance", *BaseDescriptionPage.long_fields)
