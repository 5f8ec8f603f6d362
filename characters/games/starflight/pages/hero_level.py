"""Step 3."""

from characters.builder.presets import offer_presets
from characters.rules.limits import Limits
from ..rules.draft import Draft
from ..rules.sheet import Sheet
from .page import POOL_POINTS, StarflightPage


class HeroLevelPage(StarflightPage):
    heading = "Set the hero level"
    intro = (
        "Hero points are a head start from your GM. They go into your general pool, "
        "which pays for Talents and tops up your scores."
    )

    can_be_filled = False

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        return draft.build.hero_points != limits.hero_points

    def build_form(self) -> None:
        self.hero_points = self.attribute("hero_points", "Hero points", POOL_POINTS, self.draft.build)
        self.presets = offer_presets(self)
