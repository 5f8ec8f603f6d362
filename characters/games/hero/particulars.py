"""The first page and the last: who the hero is."""

from characters.builder.concept import BaseConceptPage, Idea
from characters.builder.description import BaseDescriptionPage
from characters.builder.fields import LINE
from characters.rules.hero.draft import Draft
from characters.rules.hero.sheet import Sheet
from characters.rules.hero.wording import PROFILE_LABELS


class ConceptPage(BaseConceptPage[Draft, Sheet]):
    heading = "Who is this hero?"
    idea = Idea("concept", "Concept", "Such as a runaway mapmaker")

    def lay_out(self) -> None:
        super().lay_out()
        self.plan = [(budget, self.character.step_url(key)) for key, budget in self.sheet.budgets.items()]


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    heading = "Describe your hero"
    labels = PROFILE_LABELS
    short_fields = dict.fromkeys(("concept", "player", "gender", "age", "homeland"), LINE)
    long_fields = ("appearance", *BaseDescriptionPage.long_fields)
