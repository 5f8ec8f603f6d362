"""The page that every game has for a name, a portrait and a story."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms

from characters import portraits
from characters.builder.fields import LINE, PROSE
from characters.builder.page import Page, SheetT
from characters.rules.base import DraftT
from characters.rules.choices import SHARED_PROFILE_LABELS
from characters.writing import Edit


class DescriptionPage(Page[DraftT, SheetT]):
    """Its step's template extends builder/description.html."""

    heading = "Describe your character"
    intro = "Only the name is required, and nothing here changes a number."
    takes_files = True
    portrait_limit = portraits.MAX_BYTES
    portrait_too_large = portraits.TOO_LARGE

    labels: ClassVar[Mapping[str, str]] = SHARED_PROFILE_LABELS
    short_fields: ClassVar[Mapping[str, forms.Field]] = {"player": LINE}
    long_fields: ClassVar[tuple[str, ...]] = ("history", "personality", "notes", "private_notes")

    def lay_out(self) -> None:
        profile, placeholders = self.draft.profile, self.placeholders()
        self.name = self.attribute("name", "Name", LINE, self.draft)
        self.short = [
            (
                self.attribute(f"profile.{name}", self.labels[name], field, profile),
                placeholders.get(name) or "",
            )
            for name, field in self.short_fields.items()
        ]
        self.long = [
            self.attribute(f"profile.{name}", self.labels[name], PROSE, profile) for name in self.long_fields
        ]
        self.remove_portrait = self.action("remove:portrait", _remove_portrait)

    def placeholders(self) -> dict[str, Any]:
        return {"player": self.character.owner}


def _remove_portrait(edit: Edit) -> str:
    edit.portrait_id = None
    return "Removed the portrait"
