"""The page that every game has for a name, a portrait and a story."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from django import forms

from characters import portraits
from characters.builder.controls import as_text
from characters.builder.page import Page, SheetT
from characters.rules.base import DraftT
from characters.rules.choices import SHARED_PROFILE_LABELS
from characters.services.revisions import Edit
from characters.web.fields import LINE, PROSE

LONGEST_IN_A_COLUMN = 24


class Fact(NamedTuple):
    label: str
    text: str
    is_wide: bool = False


class BaseDescriptionPage(Page[DraftT, SheetT]):
    """Its step's template, if it needs one, extends characters/builder/description.html."""

    heading = "Describe your character"
    intro = "Only the name is required, and nothing here changes a number."
    takes_files = True
    portrait_limit = portraits.MAX_BYTES
    portrait_too_large = portraits.TOO_LARGE

    labels: ClassVar[Mapping[str, str]] = SHARED_PROFILE_LABELS
    short_fields: ClassVar[Mapping[str, forms.Field]] = {"player": LINE}
    long_fields: ClassVar[tuple[str, ...]] = ("history", "personality", "notes", "private_notes")

    def build_form(self) -> None:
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

    @classmethod
    def facts(cls, draft: DraftT, sheet: SheetT) -> list[Fact]:
        """What is filled in, as the sheet lists it. The sheet's heading already names the player."""
        short = {
            cls.labels[name]: getattr(draft.profile, name) for name in cls.short_fields if name != "player"
        }
        texts = {label: as_text(value) for label, value in (short | cls.derived(draft, sheet)).items()}
        facts = [Fact(label, text, len(text) > LONGEST_IN_A_COLUMN) for label, text in texts.items()]
        facts += [
            Fact(cls.labels[name], getattr(draft.profile, name), is_wide=True) for name in cls.long_fields
        ]
        return sorted((fact for fact in facts if fact.text), key=lambda fact: fact.is_wide)

    @classmethod
    def derived(cls, draft: DraftT, sheet: SheetT) -> dict[str, object]:
        """Further short facts, by label. One replaces the field that has its label."""
        return {}


def _remove_portrait(edit: Edit) -> str:
    edit.portrait_id = None
    return "Removed the portrait"
