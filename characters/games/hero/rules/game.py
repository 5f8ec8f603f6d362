"""HERO, behind the interface that every game shares."""

from collections.abc import Collection, Iterator
from typing import cast

from characters.games.hero.rules import inspection, wording
from characters.games.hero.rules.catalogue import TEMPLATE_KINDS
from characters.games.hero.rules.characteristics import CHARACTERISTICS, ROLLED
from characters.games.hero.rules.draft import MAX_HERO_POINTS, Draft
from characters.games.hero.rules.evaluation import evaluate
from characters.games.hero.rules.play import HeroPlay
from characters.games.hero.rules.quick import HeroQuickBuilder
from characters.games.hero.rules.rulebook import BUDGETS, Rulebook
from characters.games.hero.rules.sheet import Sheet
from characters.rules import base
from characters.rules.choices import Choice
from characters.rules.game import Board, Game, HeroLevels, StatBlockSection, Step
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.unknown_keys import UnknownKey


class Hero(Game[Draft]):
    key = "hero"
    name = "HERO"
    blurb = (
        "A 150-point fantasy hero from four templates and five Characteristic Sets. Roll 3d6, and roll low."
    )
    draft_model = Draft
    rulebook_model = Rulebook
    quick_class = HeroQuickBuilder
    play_class = HeroPlay
    sample_file = "sample.json"
    steps = (
        Step("concept", 1, "Concept"),
        *(Step(kind, number, title) for number, (kind, title) in enumerate(TEMPLATE_KINDS.items(), 2)),
        Step("sets", 6, "Characteristic Sets"),
        Step("abilities", 7, "Abilities"),
        Step("complications", 8, "Complications"),
        Step("equipment", 9, "Finishing touches", "Equipment"),
        Step("description", 9, "Finishing touches", "Description"),
    )
    hero_levels = HeroLevels(
        unit="points",
        step="abilities",
        presets={"Standard": 0, "Seasoned": 15, "Veteran": 30, "Renowned": 75},
        default="Standard",
        allowed=range(MAX_HERO_POINTS + 1),
    )
    board = Board(
        "Characteristics",
        {CHARACTERISTICS[key].name: CHARACTERISTICS[key].short for key in ROLLED},
        bands=(8, 11, 13, 18, 23),
        covered_from=13,
    )

    def entries_used(self, draft: Draft) -> dict[str, Collection[str | None]]:
        return inspection.entries_used(draft)

    def unknown_keys(self, draft: Draft) -> Iterator[UnknownKey]:
        return inspection.unknown_keys(draft)

    def adopt(self, draft: Draft, rulebook: base.Rulebook) -> None:
        inspection.adopt(draft, cast(Rulebook, rulebook))

    def off_catalogue(self, draft: Draft) -> list[str]:
        return list(inspection.off_catalogue(draft))

    def evaluate(self, draft: Draft, limits: Limits = NO_LIMITS) -> Sheet:
        return evaluate(draft, limits)

    def outline(self, draft: Draft, sheet: base.Sheet) -> list[StatBlockSection]:
        sheet = cast(Sheet, sheet)
        return wording.outline(draft, sheet, self.play.state(draft, sheet))

    def choices(self, draft: Draft) -> Iterator[Choice]:
        return wording.choices(draft)

    def worth(self, draft: Draft) -> int:
        return sum(BUDGETS.values()) + draft.build.hero_points

    def hero_points(self, draft: Draft) -> int:
        return draft.build.hero_points

    def set_hero_points(self, draft: Draft, points: int) -> None:
        draft.build.hero_points = points


HERO = Hero()
