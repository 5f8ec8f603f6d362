"""StarSiege, behind the interface that every game shares."""

from collections.abc import Collection, Iterator
from typing import cast

from characters.games.starsiege.rules import budget, wording
from characters.games.starsiege.rules.catalogue import Rulebook
from characters.games.starsiege.rules.draft import MAX_POINTS, Draft
from characters.games.starsiege.rules.evaluation import evaluate
from characters.games.starsiege.rules.methods import ABBREVIATIONS, NAMES
from characters.games.starsiege.rules.play import StarSiegePlay
from characters.games.starsiege.rules.quick import StarSiegeQuickBuilder
from characters.games.starsiege.rules.sheet import Sheet
from characters.rules import base
from characters.rules.choices import Choice
from characters.rules.dice import DiceRequest
from characters.rules.game import Board, Game, HeroLevels, StatBlockSection, Step
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.unknown_keys import UnknownKey, unknown_among

PURPOSE = "ratings"


class StarSiege(Game[Draft]):
    key = "starsiege"
    name = "StarSiege"
    blurb = "Six Attributes, skills that you name yourself and one d20. Converts to Castles & Crusades."
    draft_model = Draft
    rulebook_model = Rulebook
    quick_class = StarSiegeQuickBuilder
    play_class = StarSiegePlay
    sample_file = "ines-okoro.json"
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

    def evaluate(self, draft: Draft, limits: Limits = NO_LIMITS) -> Sheet:
        return evaluate(draft, limits)

    def outline(self, draft: Draft, sheet: base.Sheet) -> list[StatBlockSection]:
        sheet = cast(Sheet, sheet)
        return wording.outline(draft, sheet, self.play.state(draft, sheet))

    def hero_points(self, draft: Draft) -> int:
        return draft.build.hero_points

    def set_hero_points(self, draft: Draft, points: int) -> None:
        draft.build.hero_points = points

    def worth(self, draft: Draft) -> int:
        method = draft.method
        average = method.times * (method.dice.totals[0] + method.dice.totals[-1]) // 2
        unrolled = 0 if draft.build.rolls else average
        return budget.generated_total(draft) + unrolled + budget.extra_points(draft.build).value

    def off_catalogue(self, draft: Draft) -> list[str]:
        return wording.off_catalogue(draft)

    def choices(self, draft: Draft) -> Iterator[Choice]:
        return wording.choices(draft)

    def dice(self, draft: Draft) -> list[DiceRequest]:
        """A low total earns no free reroll: a new set is the GM's to grant."""
        return [DiceRequest(PURPOSE, "Rating dice", "ratings", draft.method.dice, draft.method.times)]

    def rolls(self, draft: Draft, purpose: str) -> list[int]:
        return draft.build.rolls

    def take_rolls(self, draft: Draft, purpose: str, results: list[int]) -> None:
        draft.build.rolls = list(results)
        budget.clear_placement(draft.build)


STARSIEGE = StarSiege()
