"""Step 1."""

from functools import partial

from characters.builder.controls import Option
from characters.builder.fields import LINE
from characters.builder.page import Page
from characters.games.starsiege.options import number_option
from characters.rules.starsiege.catalogue import NUMBER_OPTIONS
from characters.rules.starsiege.draft import Draft
from characters.rules.starsiege.sheet import Sheet

KINDS = (Option("pc", "Player character"), Option("npc", "Non-player character"))
NO_ROLE = Option("-", "Something else", "Or decide later.")


class ConceptPage(Page[Draft, Sheet]):
    heading = "Who are you out there?"
    intro = "A name and a line of work are enough to start. Everything saves as you go."
    can_be_filled = False
    quick_first = False

    def lay_out(self) -> None:
        build, rulebook = self.draft.build, self.draft.rulebook
        self.name = self.attribute("name", "Name", LINE, self.draft)
        roles = [
            Option(role.key, role.name, role.description)
            for role in rulebook.catalogue.roles
            if not role.retired or role.key == build.role
        ]
        self.roles = self.choice(
            "role", "Role", [*roles, NO_ROLE], build.role or NO_ROLE.value, self._take_role
        )
        if not self.limits.has_gm:
            self.kind = self.choice("kind", "PC or NPC", KINDS, build.kind, partial(setattr, build, "kind"))
            self.options = [
                self.control(
                    name,
                    label,
                    number_option(name),
                    getattr(rulebook.options, name),
                    partial(self._set, name),
                )
                for name, label in NUMBER_OPTIONS.items()
            ]

    def _take_role(self, key: str) -> None:
        self.draft.build.role = None if key == NO_ROLE.value else key

    def _set(self, option: str, value: int | None) -> None:
        self.draft.rulebook = self.draft.rulebook.with_options(**{option: value})
