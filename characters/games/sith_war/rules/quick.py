"""The Sith War's quick builds, behind the interface that every game shares."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from random import Random

from characters.rules.base import Rulebook
from characters.rules.catalogue import offered
from characters.rules.filled import FILLED
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.quick import QuickBuilder, Recipe, Roll
from . import editing, filled, filling
from .catalogue import Role
from .draft import Draft
from .terms import USUAL_START

# In the order of finishing. A ship is never chosen for anyone.
FILLERS = {
    "species": filling.fill_species,
    "attributes": filling.fill_attributes,
    "classes": filling.fill_classes,
    "force": filling.fill_force,
    "feats": filling.fill_feats,
    "languages": filling.fill_languages,
    "skills": filling.fill_skills,
    "equipment": filling.fill_equipment,
    "description": filling.fill_description,
}
NO_ROLE = Role(key="none", name="None")
TRIES = 3


class SithWarQuickBuilder(QuickBuilder[Draft]):
    def menus(self, rulebook: Rulebook) -> dict[str, dict[str, str]]:
        return {
            field: {each.key: each.name for each in offered(rulebook.catalogue.by_key(section).values())}
            for field, section in (("species", "species"), ("role", "roles"))
        }

    def role_name(self, draft: Draft) -> str:
        return draft.role.name if draft.role else ""

    def starting_drafts(self, rulebook: Rulebook, recipe: Recipe, generator: Random) -> Iterator[Draft]:
        for _ in range(TRIES):
            draft = self.game.new_draft(rulebook)
            build = draft.build
            build.kind = "npc" if recipe.is_npc else "pc"
            build.species, build.role = recipe.species or None, recipe.role or None
            editing.set_starting_level(draft, recipe.hero_points or USUAL_START)
            if not build.role and (role := _guide(draft, generator)) is not NO_ROLE:
                build.role = role.key
            yield draft

    def by_the_player(self, draft: Draft) -> AbstractContextManager[None]:
        return filled.by_the_player(draft)

    def fill(self, draft: Draft, step_key: str, generator: Random, roll: Roll) -> None:
        if step_key in FILLERS:
            with filled.by_the_app(draft):
                FILLERS[step_key](draft, _guide(draft, generator), generator)

    def finish(self, draft: Draft, generator: Random, roll: Roll, limits: Limits = NO_LIMITS) -> None:
        """A granted level is the player's to claim, so the limits only say which errors count."""
        role, has_filled = _guide(draft, generator), FILLED in draft.stash
        with filled.by_the_app(draft):
            _fill_all(draft, role, generator)
        for feats in (False, True) if has_filled else ():
            if not (errors := self.game.evaluate(draft, limits).errors):
                return
            trial = draft.model_copy(
                update={"build": draft.build.model_copy(deep=True), "stash": dict(draft.stash)}
            )
            with filled.by_the_app(trial):
                filled.take_back(trial, feats=feats)
                _fill_all(trial, role, generator)
            if len(self.game.evaluate(trial, limits).errors) < len(errors):
                draft.build, draft.stash = trial.build, trial.stash


def _fill_all(draft: Draft, role: Role, generator: Random) -> None:
    for filler in FILLERS.values():
        filler(draft, role, generator)
    filling.fill_feats(draft, role, generator)  # ranks may have opened a feat to a slot that had none


def _guide(draft: Draft, generator: Random) -> Role:
    """The chosen role, or else one that suits the classes. Nobody is turned to the Dark Side unasked."""
    if draft.role:
        return draft.role
    held = {row.class_key for row in draft.build.levels}
    roles = [role for role in offered(draft.catalogue.roles) if role.dark_side == draft.build.dark_side]
    suited = [role for role in roles if held & set(role.classes[:1])]
    return generator.choice(suited or roles or [NO_ROLE])
