"""HERO, behind the interface that every game shares."""

from typing import cast

from characters.rules import base
from characters.rules.game import Board, Game, HeroLevels, StatBlockSection, Step, Words
from . import inspection, wording
from .catalogue import TEMPLATE_KINDS
from .characteristics import CHARACTERISTICS, ROLLED
from .draft import MAX_HERO_POINTS, Draft
from .evaluation import evaluate
from .fight import HeroFight
from .play import HeroPlay
from .quick import HeroQuickBuilder
from .rulebook import BUDGETS, Rulebook
from .sheet import Sheet


class Hero(Game[Draft]):
    key = "hero"
    name = "HERO"
    blurb = (
        "A 150-point fantasy hero from four templates and five Characteristic Sets. Roll 3d6, and roll low."
    )
    words = Words(species="Race", role="Archetype")
    emblem = "shield"
    draft_model = Draft
    rulebook_model = Rulebook
    quick_class = HeroQuickBuilder
    play_class = HeroPlay
    fight_class = HeroFight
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

    entries_used = staticmethod(inspection.entries_used)
    unknown_keys = staticmethod(inspection.unknown_keys)
    off_catalogue = staticmethod(inspection.off_catalogue)
    evaluate = staticmethod(evaluate)
    choices = staticmethod(wording.choices)

    def adopt(self, draft: Draft, rulebook: base.Rulebook) -> None:
        inspection.adopt(draft, cast(Rulebook, rulebook))

    def outline(self, draft: Draft, sheet: base.Sheet) -> list[StatBlockSection]:
        sheet = cast(Sheet, sheet)
        return wording.outline(draft, sheet, self.play.state(draft, sheet))

    def worth(self, draft: Draft) -> int:
        return sum(BUDGETS.values()) + draft.build.hero_points + draft.experience


HERO = Hero()
