"""A side of the Force."""

from characters.builder.fields import SWITCH, WholeField
from characters.games.sith_war.page import SithWarPage
from characters.rules.sith_war.force import STARTING_FORCE_POINTS

TRADED = WholeField(STARTING_FORCE_POINTS, stride=1)


class ForcePage(SithWarPage):
    heading = "Light or dark?"
    intro = (
        "Everyone starts with 3 Force Points, and each buys a reroll. Most characters change nothing here."
    )

    def lay_out(self) -> None:
        build = self.draft.build
        self.dark_side = self.attribute("dark_side", "Take the Dark Side template", SWITCH, build)
        self.traded = self.attribute("force_points_traded", "Force Points traded", TRADED, build)
