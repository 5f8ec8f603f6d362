"""The page that every game has for a name, a portrait and a story."""

from collections.abc import Mapping
from functools import partial
from random import randrange
from typing import Any, ClassVar, NamedTuple

from django import forms

from characters import drawings, portraits
from characters.builder.controls import Option, as_text
from characters.builder.page import Page, SheetT
from characters.faces import Face
from characters.rules.base import DraftT
from characters.rules.choices import SHARED_PROFILE_LABELS
from characters.rules.faces import FACES
from characters.services.revisions import Edit
from characters.web.fields import LINE, PROSE, SWITCH, WholeField

LONGEST_IN_A_COLUMN = 24
FACES_ON_OFFER = 10


class Fact(NamedTuple):
    label: str
    text: str
    is_wide: bool = False
    is_markdown: bool = False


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
        self.markdown = self.attribute(
            "profile.markdown", "Format these texts with Markdown", SWITCH, profile
        )
        self.remove_portrait = self.action("remove:portrait", _remove_portrait)
        self.face = Face.of(self.character, self.character.working)
        if self.character.working.portrait_id:
            store = partial(setattr, profile, "crop")
            self.crop = self.control(
                "profile.crop", "Move the crop", WholeField(10), profile.crop or 0, store
            )
        else:
            self._offer_faces()

    def _offer_faces(self) -> None:
        """The numbers around the present one, so that choosing does not change what is on offer."""
        drawing, present = self.character.game.drawing(self.draft), self.draft.face
        if drawing.picture:
            return
        first = present - present % FACES_ON_OFFER
        options = [
            Option(str(number), f"Face {place}", drawings.address(drawing, number))
            for place, number in enumerate(range(first, first + FACES_ON_OFFER), 1)
        ]
        field = WholeField(FACES - 1, empty=None)
        store = partial(setattr, self.draft.profile, "face")
        self.faces = self.control("profile.face", "Face", field, present, store, options=options)
        self.shuffle = self.action("shuffle", _shuffle)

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
            Fact(
                cls.labels[name],
                getattr(draft.profile, name),
                is_wide=True,
                is_markdown=draft.profile.markdown,
            )
            for name in cls.long_fields
        ]
        return sorted((fact for fact in facts if fact.text), key=lambda fact: fact.is_wide)

    @classmethod
    def derived(cls, draft: DraftT, sheet: SheetT) -> dict[str, object]:
        """Further short facts, by label. One replaces the field that has its label."""
        return {}


def _remove_portrait(edit: Edit) -> str:
    edit.portrait_id = None
    return "Removed the portrait"


def _shuffle(edit: Edit) -> None:
    edit.draft.profile.face = randrange(FACES)
