"""The first page of every game: a name, an idea, a role, and PC or NPC."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar, NamedTuple

from characters.builder.controls import Option
from characters.builder.page import Page, SheetT
from characters.rules.base import DraftT
from characters.rules.catalogue import CatalogueEntry
from characters.web.fields import LINE

KINDS = (
    Option("pc", "Player character", "Yours to play. The sheet names you as its player."),
    Option("npc", "Non-player character", "An ally or a foe. The sheet says NPC."),
)
NO_ROLE = Option("-", "Something else", "Or decide later.")


class Idea(NamedTuple):
    """The field of the profile that is asked for beside the name."""

    field: str
    label: str
    placeholder: str


class BaseConceptPage(Page[DraftT, SheetT]):
    """Its step's template, if it needs one, extends characters/builder/concept.html."""

    intro = "Start with a name and an idea. Everything saves as you go, and any choice can be changed later."
    can_be_filled = False
    idea: ClassVar[Idea | None] = None

    def build_form(self) -> None:
        build, idea = self.draft.build, self.idea
        self.name = self.attribute("name", "Name", LINE, self.draft)
        if idea:
            self.idea_control = self.attribute(f"profile.{idea.field}", idea.label, LINE, self.draft.profile)
        if not self.limits.has_gm:
            self.kind = self.choice("kind", "PC or NPC", KINDS, build.kind, partial(setattr, build, "kind"))

    def offer_roles(
        self,
        roles: Iterable[CatalogueEntry],
        chosen: CatalogueEntry | None,
        store: Callable[[str | None], None],
    ) -> None:
        """The chosen role stays on the list, even when it is no longer offered."""
        roles = self.shortlists.of("roles", roles)
        listed = {
            role.key: Option(role.key, role.name, role.description) for role in (*roles, chosen) if role
        }
        self.roles = self.choice(
            "role",
            "Role",
            [*listed.values(), NO_ROLE],
            chosen.key if chosen else NO_ROLE.value,
            lambda key: store(None if key == NO_ROLE.value else key),
        )
        self.quick_first = False  # the buttons follow the roles that guide them
