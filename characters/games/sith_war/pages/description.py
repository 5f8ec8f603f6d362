"""The description, with the forum's signature."""

from typing import Any

from characters.builder.description import BaseDescriptionPage
from characters.web.fields import LINE
from ..rules.draft import Draft
from ..rules.sheet import Sheet
from ..rules.wording import PROFILE_LABELS


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(
        ("fame_note", "charisma_note", "notables", "faction", "homeworld", "gender", "age", "player"), LINE
    )

    def placeholders(self) -> dict[str, Any]:
        examples = {"fame_note": "Ace of the Rim", "charisma_note": "Blunt", "notables": "A scarred jaw"}
        return super().placeholders() | examples

    @classmethod
    def derived(cls, draft: Draft, sheet: Sheet) -> dict[str, object]:
        return {"Languages": ", ".join(map(str, sheet.languages.known))}
