"""Who the character is: the concept, a side of the Force, and the description."""

from functools import partial
from typing import Any

from characters.builder.concept import BaseConceptPage, Idea
from characters.builder.description import BaseDescriptionPage
from characters.builder.fields import LINE, SWITCH, WholeField
from characters.games.sith_war.page import SithWarPage
from characters.rules.catalogue import offered
from characters.rules.sith_war.draft import Draft
from characters.rules.sith_war.force import STARTING_FORCE_POINTS
from characters.rules.sith_war.sheet import Sheet
from characters.rules.sith_war.wording import PROFILE_LABELS

TRADED = WholeField(STARTING_FORCE_POINTS, stride=1)


class ConceptPage(BaseConceptPage[Draft, Sheet]):
    heading = "Who are you in this war?"
    idea = Idea("faction", "Faction", "The Republic, the Sith, or nobody")

    def lay_out(self) -> None:
        super().lay_out()
        draft = self.draft
        roles = [
            role
            for role in offered(draft.catalogue.roles)
            if draft.restrictions.dark_side or not role.dark_side
        ]
        chosen = draft.catalogue.by_key("roles").get(draft.build.role or "")
        self.offer_roles(roles, chosen, partial(setattr, draft.build, "role"))


class ForcePage(SithWarPage):
    heading = "Light or dark?"
    intro = (
        "Everyone starts with 3 Force Points, and each buys a reroll. Most characters change nothing here."
    )

    def lay_out(self) -> None:
        build = self.draft.build
        self.dark_side = self.attribute("dark_side", "Take the Dark Side template", SWITCH, build)
        self.traded = self.attribute("force_points_traded", "Force Points traded", TRADED, build)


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
