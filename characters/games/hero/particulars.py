"""The first page and the last: who the hero is."""

from functools import partial

from characters.builder.controls import Option
from characters.builder.description import DescriptionPage
from characters.builder.fields import LINE
from characters.games.hero.page import HeroPage
from characters.rules.hero.draft import Draft
from characters.rules.hero.sheet import Sheet
from characters.rules.hero.wording import PROFILE_LABELS

KINDS = (
    Option("pc", "Player character", "A hero of your own."),
    Option("npc", "Non-player character", "An ally or a foe, for the GM to run."),
)


class ConceptPage(HeroPage):
    heading = "Who is this hero?"
    intro = "Start with a name and an idea. Everything saves as you go, and any choice can be changed later."
    can_be_filled = False

    def lay_out(self) -> None:
        build = self.draft.build
        self.name = self.attribute("name", "Name", LINE, self.draft)
        self.concept = self.attribute("profile.concept", "Concept", LINE, self.draft.profile)
        self.plan = [(budget, self.character.step_url(key)) for key, budget in self.sheet.budgets.items()]
        if not self.limits.has_gm:
            self.kind = self.choice("kind", "PC or NPC", KINDS, build.kind, partial(setattr, build, "kind"))


class HeroDescriptionPage(DescriptionPage[Draft, Sheet]):
    heading = "Describe your hero"
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("concept", "player", "gender", "age", "homeland"), LINE)
    long_fields = ("appearance", *DescriptionPage.long_fields)
