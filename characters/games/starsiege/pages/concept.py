"""Step 1."""

from functools import partial

from characters.builder.concept import BaseConceptPage
from characters.rules.catalogue import offered
from ..rules.catalogue import NUMBER_OPTIONS
from ..rules.draft import Draft
from ..rules.sheet import Sheet
from .options import number_option


class ConceptPage(BaseConceptPage[Draft, Sheet]):
    heading = "Who are you out there?"

    def build_form(self) -> None:
        super().build_form()
        rulebook = self.draft.rulebook
        self.offer_roles(
            offered(rulebook.catalogue.roles), self.draft.role, partial(setattr, self.draft.build, "role")
        )
        if not self.limits.has_gm:
            self.options = [
                self.control(
                    name,
                    label,
                    number_option(name),
                    getattr(rulebook.options, name),
                    partial(self._set, name),
                )
                for name, label in NUMBER_OPTIONS.items()
            ]

    def _set(self, option: str, value: int | None) -> None:
        self.draft.rulebook = self.draft.rulebook.with_options(**{option: value})
