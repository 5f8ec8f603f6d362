"""The first page of every game: a name, an idea, a role, and PC or NPC."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import ClassVar, NamedTuple

from characters.builder.controls import Option
from characters.builder.page import Page, SheetT
from characters.rules.base import DraftT
from characters.rules.catalogue import CatalogueEntry
from characters.table_rules import table_rules
from characters.web.fields import LINE

KINDS = (
    Option("pc", "Player character", "Yours to play. The sheet names you as its player."),
    Option("npc", "Non-player character", "An ally or a foe. The sheet says NPC."),
)
NO_ROLE = Option("-", "Something else", "Or decide later.")
MOST_ROLES_NAMED = 12


class Idea(NamedTuple):
    """The field of the profile that is asked for beside the name."""

    field: str
    label: str
    placeholder: str


class CrewRoles(NamedTuple):
    filled: list[tuple[str, list[str]]]  # each role, with who fills it
    lacking: list[str]
    more_lacking: int


class BaseConceptPage(Page[DraftT, SheetT]):
    """Its step's template, if it needs one, extends characters/builder/concept.html."""

    intro = "Start with a name and an idea. Everything saves as you go, and any choice can be changed later."
    can_be_filled = False
    idea: ClassVar[Idea | None] = None
    roles_on_offer: Sequence[CatalogueEntry] = ()

    def build_form(self) -> None:
        build, idea = self.draft.build, self.idea
        self.name = self.attribute("name", "Name", LINE, self.draft)
        if idea:
            self.idea_control = self.attribute(f"profile.{idea.field}", idea.label, LINE, self.draft.profile)
        if not self.limits.has_gm:
            self.kind = self.choice("kind", "PC or NPC", KINDS, build.kind, partial(setattr, build, "kind"))

    @cached_property
    def crew(self) -> CrewRoles | None:
        """Without this character, so that choosing a role moves nothing on the page."""
        if (filled := table_rules().crew_roles(self.character)) is None:
            return None
        lacking = [role.name for role in self.roles_on_offer if role.name not in filled]
        return CrewRoles(sorted(filled.items()), lacking[:MOST_ROLES_NAMED], len(lacking[MOST_ROLES_NAMED:]))

    def offer_roles(
        self,
        roles: Iterable[CatalogueEntry],
        chosen: CatalogueEntry | None,
        store: Callable[[str | None], None],
    ) -> None:
        """The chosen role stays on the list, even when it is no longer offered."""
        self.roles_on_offer = list(roles)
        roles = self.shortlists.of("roles", self.roles_on_offer)
        listed = {
            role.key: Option(role.key, role.name, role.description) for role in (*roles, chosen) if role
        }
        self.roles = self.choice(
            "role",
            self.character.game.words.role,
            [*listed.values(), NO_ROLE],
            chosen.key if chosen else NO_ROLE.value,
            lambda key: store(None if key == NO_ROLE.value else key),
        )
        self.quick_first = False  # the buttons follow the roles that guide them
