"""Filling in what a player has left open."""

from characters.rules.catalogue import offered
from characters.rules.limits import NO_LIMITS
from characters.rules.quick import QuickBuilder
from .draft import HIGHEST, SCORES

FIRST_NAMES, LAST_NAMES = ("Ada", "Bram", "Cora", "Dell", "Etta"), ("Flint", "Gault", "Hale", "Ives", "Judd")


class TenPacesQuickBuilder(QuickBuilder):
    def menus(self, rulebook):
        return {}

    def role_name(self, draft):
        return ""

    def fill(self, draft, step_key, generator, roll):
        build = draft.build
        if step_key == "description":
            draft.name = draft.name or f"{generator.choice(FIRST_NAMES)} {generator.choice(LAST_NAMES)}"
        elif step_key == "scores":
            room = [key for key in SCORES for _ in range(HIGHEST - build.scores.get(key, 0))]
            for key in generator.sample(room, max(min(draft.points_left, len(room)), 0)):
                build.scores[key] = build.scores.get(key, 0) + 1
            build.weapon = build.weapon or generator.choice(offered(draft.rulebook.catalogue.weapons)).key

    def finish(self, draft, generator, roll, limits=NO_LIMITS):
        for step in self.game.steps:
            self.fill(draft, step.key, generator, roll)

    def starting_drafts(self, rulebook, recipe, generator):
        draft = self.game.new_draft(rulebook)
        draft.build.kind, draft.build.hero_points = "npc" if recipe.is_npc else "pc", recipe.hero_points or 0
        yield draft
