"""Ten Paces, behind the interface that every game shares."""

from characters.rules.choices import Choice, profile_choices
from characters.rules.game import Board, Game, HeroLevels, StatBlockSection, Step
from characters.rules.unknown_keys import unknown_among
from .draft import POINTS, SCORES, Draft, Rulebook
from .evaluation import evaluate
from .play import TenPacesPlay
from .quick import TenPacesQuickBuilder


class TenPaces(Game):
    key, name, blurb = "ten-paces", "Ten Paces", "Three scores, a pistol and one d6."
    draft_model, rulebook_model = Draft, Rulebook
    quick_class, play_class = TenPacesQuickBuilder, TenPacesPlay
    sample_file = "sample.json"
    steps = (
        Step("concept", 1, "Concept"),
        Step("scores", 2, "Scores"),
        Step("description", 3, "Description"),
    )
    hero_levels = HeroLevels("extra points", "scores", {"Green": 0, "Famed": 4}, "Green", range(10))
    board = Board("Scores", {name: name for name in SCORES.values()}, (1, 2, 3, 4, 5), covered_from=3)

    evaluate = staticmethod(evaluate)

    def unknown_keys(self, draft):
        weapons = draft.rulebook.catalogue.by_key("weapons")
        return unknown_among([("weapon", [draft.build.weapon], "weapon", weapons)])

    def adopt(self, draft, rulebook):
        draft.rulebook = rulebook
        draft.build.weapon = draft.weapon.key if draft.weapon else None

    def outline(self, draft, sheet):
        return [StatBlockSection("Figures", [(each.label, str(each)) for each in sheet.figures.values()])]

    def worth(self, draft):
        return POINTS + draft.build.hero_points

    def off_catalogue(self, draft):
        return []

    def choices(self, draft):
        yield Choice("name", "Name", draft.name)
        yield Choice("hero_points", "Extra points", str(draft.build.hero_points))
        yield Choice("weapon", "Weapon", draft.weapon.name if draft.weapon else "")
        yield from (Choice(key, name, str(draft.build.scores.get(key, 0))) for key, name in SCORES.items())
        yield from profile_choices(draft)


TEN_PACES = TenPaces()
