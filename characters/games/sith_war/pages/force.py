"""A side of the Force."""

from characters.rules.limits import Limits
from characters.web.fields import SWITCH, WholeField
from ..rules.draft import Draft
from ..rules.force import STARTING_FORCE_POINTS
from ..rules.sheet import Sheet
from .page import SithWarPage

TRADED = WholeField(STARTING_FORCE_POINTS, stride=1)


class ForcePage(SithWarPage):
    heading = "Light or dark?"
    intro = (
        "Everyone starts with 3 Force Points, and each buys a reroll. Most characters change nothing here."
    )

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        return draft.restrictions.dark_side or draft.build.dark_side or bool(draft.build.force_points_traded)

    def build_form(self) -> None:
        build = self.draft.build
        self.dark_side = self.attribute("dark_side", "Take the Dark Side template", SWITCH, build)
        self.traded = self.attribute("force_points_traded", "Force Points traded", TRADED, build)
