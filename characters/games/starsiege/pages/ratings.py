"""Steps 2 and 3: generating the Ratings, and raising them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from characters.builder.controls import Control, Option, store_points
from characters.builder.dice import dice_panel
from characters.builder.page import Page
from characters.builder.pools import PoolCard, Share, tally
from characters.builder.presets import offer_presets
from characters.rules.limits import Limits
from characters.web.fields import SWITCH, WholeField
from ..rules import budget
from ..rules.draft import MAX_POINTS, Draft
from ..rules.game import PURPOSE
from ..rules.methods import ABILITIES, ABILITY_RANGE, LOW_TOTAL, LUCKY_POINTS, METHODS
from ..rules.sheet import Score, Sheet

POINTS = WholeField(MAX_POINTS, stride=1)
SCORE = WholeField(ABILITY_RANGE[-1], ABILITY_RANGE[0], empty=None)


class Die(NamedTuple):
    option: Option
    is_free: bool
    copies: int


class Placement(NamedTuple):
    score: Score
    control: Control
    dice: list[Die]


class PointsPage(Page[Draft, Sheet]):
    card: PoolCard | None = None

    @property
    def tally(self) -> str:
        return tally([self.card] if self.card else []) or super().tally

    def shares(self, field: str, label: str, room: Callable[[str], int]) -> list[Share]:
        placed, shares = getattr(self.draft.build, field), []
        for score in self.sheet.scores:
            key, gap = score.key, self.draft.method.to_next_band(score.rating.value)
            name = label.format(score.name)
            control = self.control(
                f"{field}.{key}", name, POINTS, placed.get(key, 0), store_points(placed, key)
            )
            hint = f"Rating {score.rating}{f', {gap} more to rise' if gap else ''}" if score.is_set else ""
            shares.append(Share(control, room(key), score.attribute, hint, score.about))
        return shares


class RatingsPage(PointsPage):
    heading = "Generate your Ratings"
    intro = (
        "You roll, buy or convert each Rating. It gives an Attribute from −3 to +3, which you add to checks."
    )

    def build_form(self) -> None:
        draft, required = self.draft, self.draft.restrictions.required_method
        methods = [
            Option(key, method.name, method.about)
            for key, method in METHODS.items()
            if required in (None, key) or key == draft.build.method
        ]
        store = partial(budget.choose_method, draft)
        self.method = self.choice("method", "Method", methods, draft.build.method, store, disturbs=True)
        self.placements: list[Placement] = []
        if draft.method.is_converted:
            self.cc_scores = [self._cc_score(key) for key in ABILITIES]
            return
        self.panel = dice_panel(self, PURPOSE)
        if not budget.is_rolled(draft):
            return
        if draft.method.is_bought:
            pool = budget.buying_pool(draft)
            shares = self.shares("ratings", "{}", lambda _key: draft.method.ratings[-1])
            self.card = PoolCard("pool.ratings", "Buy Ratings", f"{pool.size} points", pool, shares).offer_on(
                self
            )
        else:
            self.placements = [self._placement(score) for score in self.sheet.scores]

    def _cc_score(self, key: str) -> Control:
        scores = self.draft.build.cc_scores
        return self.control(
            f"cc_scores.{key}", key.title(), SCORE, scores.get(key), store_points(scores, key)
        )

    def _placement(self, score: Score) -> Placement:
        build, free = self.draft.build, budget.unplaced_rolls(self.draft.build)
        dice = [
            Die(
                Option(str(roll), str(roll), f"{self.draft.method.attribute(roll):+d}"),
                roll in free,
                build.rolls.count(roll),
            )
            for roll in sorted(set(build.rolls), reverse=True)
        ]
        control = self.choice(
            f"ratings.{score.key}",
            f"Roll on {score.name}",
            [die.option for die in dice],
            build.ratings.get(score.key),
            lambda roll: budget.place_roll(build, score.key, int(roll)),
        )
        control.findings = [each for each in control.findings if each.code != "roll-unplaced"]
        return Placement(score, control, dice)


class ExtraPointsPage(PointsPage):
    heading = "Spend any extra points"
    intro = "A hero level or a GM's grant raises your Ratings, point for point. Most start with neither."
    low_total, lucky_points = LOW_TOTAL, LUCKY_POINTS

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        pool = budget.extra_pool(draft.build)
        may_claim = limits.hero_points != 0 or budget.has_low_total(draft) or budget.has_lucky_dice(draft)
        return may_claim or bool(pool.size or pool.spent)

    def build_form(self) -> None:
        draft, build = self.draft, self.draft.build
        self.hero_points = self.attribute("hero_points", "Hero level points", POINTS, build)
        self.presets = offer_presets(self)
        self.generated = budget.generated_total(draft) if budget.is_rolled(draft) else None
        self.low_grant = self.lucky_grant = None
        if build.low_total_grant or budget.has_low_total(draft):
            self.low_grant = self.attribute("low_total_grant", "Points for a low total", POINTS, build)
        if build.lucky_grant or budget.has_lucky_dice(draft):
            label = f"Claim {LUCKY_POINTS} points for lucky dice"
            self.lucky_grant = self.attribute("lucky_grant", label, SWITCH, build)
        pool = budget.extra_pool(build)
        if pool.size or pool.spent:
            shares = self.shares("raises", "Raise {}", partial(budget.room_to_raise, draft))
            self.card = PoolCard("pool.extra", "Raise Ratings", f"{pool.size} extra", pool, shares).offer_on(
                self
            )
