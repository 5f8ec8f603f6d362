"""StarSiege, behind the interface that every game shares."""

from collections.abc import Collection, Iterator
from typing import cast

from characters.rules import base
from characters.rules.dice import DiceRequest
from characters.rules.game import Board, Game, HeroLevels, StatBlockSection, Step, Words
from characters.rules.unknown_keys import UnknownKey, unknown_among
from . import budget, wording
from .catalogue import Rulebook
from .draft import MAX_POINTS, Draft
from .evaluation import evaluate
from .fight import StarSiegeFight
from .methods import ABBREVIATIONS, NAMES
from .play import StarSiegePlay
from .quick import StarSiegeQuickBuilder
from .sheet import Sheet

PURPOSE = "ratings"


class StarSiege(Game[Draft]):
    key = "starsiege"
    name = "StarSiege"
    blurb = "Six Attributes, skills that you name yourself and one d20. Converts to Castles & Crusades."
    words = Words(group="team", companion="teammate")
    draft_model = Draft
    rulebook_model = Rulebook
    quick_class = StarSiegeQuickBuilder
    play_class = StarSiegePlay
    fight_class = StarSiegeFight
    sample_file = "ines-okoro.json"
    asked_options = {"base_wounds": 6, "base_stress": 6, "base_defense": 10}
    steps = (
        Step("concept", 1, "Concept"),
        Step("ratings", 2, "Ratings"),
        Step("extra-points", 3, "Extra points"),
        Step("modifiers", 4, "Enhancements"),
        Step("skills", 5, "Skills"),
        Step("conversion", 6, "Size and conversion"),
        Step("description", 7, "Description"),
    )
    hero_levels = HeroLevels(
        unit="extra Rating points",
        step="extra-points",
        presets={"Standard": 0, "Capable": 5, "Seasoned": 10, "Legendary": 20},
        default="Standard",
        allowed=range(MAX_POINTS + 1),
    )
    board = Board(
        "Attributes",
        {NAMES[key]: short for key, short in ABBREVIATIONS.items()},
        bands=(-1, 0, 1, 2, 3),
        covered_from=1,
    )

    evaluate = staticmethod(evaluate)
    off_catalogue = staticmethod(wording.off_catalogue)
    choices = staticmethod(wording.choices)

    def new_draft(self, rulebook: base.Rulebook | None = None) -> Draft:
        draft = super().new_draft(rulebook)
        draft.build.method = draft.rulebook.options.required_method or draft.build.method
        return draft

    def entries_used(self, draft: Draft) -> dict[str, Collection[str | None]]:
        """A build holds copies of bundles and modifiers, so it needs neither entry."""
        return {"roles": {draft.build.role}, "bundles": (), "modifiers": ()}

    def unknown_keys(self, draft: Draft) -> Iterator[UnknownKey]:
        roles = draft.rulebook.catalogue.by_key("roles")
        return unknown_among([("role", [draft.build.role], "role", roles)])

    def adopt(self, draft: Draft, rulebook: base.Rulebook) -> None:
        draft.rulebook = cast(Rulebook, rulebook)
        if not draft.role:
            draft.build.role = None

    def outline(self, draft: Draft, sheet: base.Sheet) -> list[StatBlockSection]:
        sheet = cast(Sheet, sheet)
        return wording.outline(draft, sheet, self.play.state(draft, sheet))

    def worth(self, draft: Draft) -> int:
        method = draft.method
        average = method.times * (method.dice.totals[0] + method.dice.totals[-1]) // 2
        unrolled = 0 if draft.build.rolls else average
        return budget.generated_total(draft) + unrolled + budget.extra_points(draft.build).value

    def dice(self, draft: Draft) -> list[DiceRequest]:
        """A low total earns no free reroll: a new set is the GM's to grant."""
        if draft.method.is_converted:
            return []
        return [DiceRequest(PURPOSE, "Rating dice", "ratings", draft.method.dice, draft.method.times)]

    def rolls(self, draft: Draft, purpose: str) -> list[int]:
        return draft.build.rolls

    def take_rolls(self, draft: Draft, purpose: str, results: list[int]) -> None:
        draft.build.rolls = list(results)
        budget.clear_placement(draft.build)


STARSIEGE = StarSiege()
