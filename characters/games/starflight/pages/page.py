from functools import cached_property, partial
from itertools import chain
from random import Random

from characters.builder.page import Page
from characters.builder.pools import PoolCard
from characters.services.revisions import Edit
from characters.web.fields import WholeField
from ..rules.build import MAX_POOL_POINTS
from ..rules.catalogue import MAX_POINTS
from ..rules.draft import Draft
from ..rules.game import STARFLIGHT
from ..rules.quick.hints import points_to_next_modifier
from ..rules.scores import Group, SkillLine
from ..rules.sheet import Sheet
from ..rules.spending import is_in_use

POINTS = WholeField(MAX_POINTS)
POOL_POINTS = WholeField(MAX_POOL_POINTS)
ABOUT_GROUPS = {
    "command": "Leading a crew. Its Security skill helps every attack.",
    "science": "Studying worlds, living things and cultures.",
    "navigation": "Plotting courses, piloting and firing a ship's guns.",
    "engineering": "Building, running and repairing machines.",
    "communications": "Languages, and dealing with other species.",
    "medicine": "Treating wounds, illness and troubled minds.",
    "power": "Strength, for lifting and brawling. Adds to melee attacks.",
    "finesse": "Agility. Helps you shoot, dodge and make Reflex saves.",
    "physique": "Stamina and recovery. Adds to Fortitude saves.",
    "intellect": "What you know, and how cleverly you use it.",
    "acumen": "Noticing things, and surviving. Adds to Willpower saves.",
    "charm": "Winning people over, and leading them.",
}


class StarflightPage(Page[Draft, Sheet]):
    def offer(self, card: PoolCard) -> PoolCard:
        card.fill_action = self.action(f"fill:{card.name}", partial(self._fill_pool, card))
        return card.offer_on(self)

    def _fill_pool(self, card: PoolCard, _edit: Edit) -> str:
        STARFLIGHT.quick.fill_pool(self.draft, card.name, Random())
        return f"Filled in {card.title}"

    @cached_property
    def hints(self) -> dict[str, str]:
        return {field: hint.text for field, hint in points_to_next_modifier(self.sheet).items()}

    def lines_of(self, group: Group) -> list[SkillLine]:
        lines = [line for line in group.lines if line.slot.skill.key in self.shown_skills]
        return [line for line in lines if is_in_use(self.draft.build, line.slot)]

    @cached_property
    def shown_skills(self) -> set[str]:
        build = self.draft.build
        held = [*build.skills, *(row.skill for row in build.specializations), *chain(*build.ageing.values())]
        return {each.key for each in self.shortlists.of("skills", self.draft.rulebook.catalogue.skills, held)}
