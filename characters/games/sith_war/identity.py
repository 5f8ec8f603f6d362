"""Who the character is: the concept, a side of the Force, and the description."""

from functools import partial
from typing import Any

from characters.builder.controls import Option
from characters.builder.description import DescriptionPage
from characters.builder.fields import LINE, SWITCH, WholeField
from characters.games.sith_war.page import SithWarPage
from characters.rules.sith_war.draft import Draft
from characters.rules.sith_war.force import STARTING_FORCE_POINTS
from characters.rules.sith_war.sheet import Sheet
from characters.rules.sith_war.wording import PROFILE_LABELS

KINDS = (Option("pc", "Player character", "Yours to play."), Option("npc", "NPC", "Someone the party meets."))
TRADED = WholeField(STARTING_FORCE_POINTS, stride=1)


class ConceptPage(SithWarPage):
    heading = "Who are you in this war?"
    intro = "Start with a name and an idea. Everything saves as you go, and any choice can be changed later."
    can_be_filled = False
    quick_first = False

    def lay_out(self) -> None:
        build = self.draft.build
        self.name = self.attribute("name", "Name", LINE, self.draft)
        self.faction = self.attribute("profile.faction", "Faction", LINE, self.draft.profile)
        roles = [
            Option(role.key, role.name, role.description)
            for role in self.draft.catalogue.roles
            if role.key == build.role
            or not (role.retired or role.dark_side > self.draft.restrictions.dark_side)
        ]
        store = partial(setattr, build, "role")
        self.roles = self.optional("role", "Role", roles, build.role, store, blank="Decide later")
        if not self.limits.has_gm:
            self.kind = self.choice("kind", "PC or NPC", KINDS, build.kind, partial(setattr, build, "kind"))


class ForcePage(SithWarPage):
    heading = "Light or dark?"
    intro = (
        "Everyone starts with 3 Force Points, and each buys a reroll. Most characters change nothing here."
    )

    def lay_out(self) -> None:
        build = self.draft.build
        self.dark_side = self.attribute("dark_side", "Take the Dark Side template", SWITCH, build)
        self.traded = self.attribute("force_points_traded", "Force Points traded", TRADED, build)


class SignaturePage(DescriptionPage[Draft, Sheet]):
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(
        ("fame_note", "charisma_note", "notables", "faction", "homeworld", "gender", "age", "player"), LINE
    )

    def placeholders(self) -> dict[str, Any]:
        examples = {"fame_note": "Ace of the Rim", "charisma_note": "Blunt", "notables": "A scarred jaw"}
        return super().placeholders() | examples
