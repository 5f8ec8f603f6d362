"""Step 1."""

from characters.builder.concept import BaseConceptPage, Idea
from characters.rules.hero.draft import Draft
from characters.rules.hero.sheet import Sheet


class ConceptPage(BaseConceptPage[Draft, Sheet]):
    heading = "Who is this hero?"
    idea = Idea("concept", "Concept", "Such as a runaway mapmaker")

    def lay_out(self) -> None:
        super().lay_out()
        self.plan = [(budget, self.character.step_url(key)) for key, budget in self.sheet.budgets.items()]
