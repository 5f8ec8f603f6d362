"""Step 1."""

from characters.builder.concept import BaseConceptPage, Idea
from ..rules.draft import Draft
from ..rules.sheet import Sheet


class ConceptPage(BaseConceptPage[Draft, Sheet]):
    heading = "Who is this hero?"
    idea = Idea("concept", "Concept", "Such as a runaway mapmaker")

    def build_form(self) -> None:
        super().build_form()
        self.roles_on_offer = self.draft.rulebook.templates_for("archetype")
        self.plan = [(budget, self.character.step_url(key)) for key, budget in self.sheet.budgets.items()]
