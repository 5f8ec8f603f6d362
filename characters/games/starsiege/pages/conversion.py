"""Step 6: Size, and the conversion."""

from characters.builder.controls import Option
from characters.builder.page import Page
from characters.web.fields import SWITCH, WholeField
from ..rules.draft import MAX_POINTS, Draft
from ..rules.evaluation import MOST_SHIFT
from ..rules.sheet import Sheet

SIZE = WholeField(MAX_POINTS, 1, stride=1, empty=None, required=True)
SHIFTS = [
    Option(
        str(shift),
        f"{'Strength' if shift > 0 else 'Constitution'} +{abs(shift)}" if shift else "Keep them equal",
    )
    for shift in range(MOST_SHIFT, -MOST_SHIFT - 1, -1)
]


class ConversionPage(Page[Draft, Sheet]):
    heading = "Set Size, and convert"
    intro = "Your Ratings also make a Castles & Crusades character. The usual choices are already made."
    can_be_filled = False

    def build_form(self) -> None:
        build = self.draft.build
        self.size = self.attribute("size", "Size", SIZE, build)
        self.blend = self.attribute("blend_mental", "Blend Intelligence and Wisdom", SWITCH, build)
        self.shift = self.choice(
            "strength_shift",
            "Move points between Strength and Constitution",
            SHIFTS,
            build.strength_shift,
            lambda shift: setattr(build, "strength_shift", int(shift)),
        )
