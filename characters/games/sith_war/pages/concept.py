"""A name and a role."""

from functools import partial

from characters.builder.concept import BaseConceptPage, Idea
from characters.rules.catalogue import offered
from ..rules.draft import Draft
from ..rules.sheet import Sheet


class ConceptPage(BaseConceptPage[Draft, Sheet]):
    heading = "Who are you in this war?"
    idea = Idea("faction", "Faction", "The Republic, the Sith, or nobody")

    def build_form(self) -> None:
        super().build_form()
        draft = self.draft
        roles = [
            role
            for role in offered(draft.catalogue.roles)
            if draft.restrictions.dark_side or not role.dark_side
        ]
        chosen = draft.catalogue.by_key("roles").get(draft.build.role or "")
        self.offer_roles(roles, chosen, partial(setattr, draft.build, "role"))
