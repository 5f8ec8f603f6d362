"""Step 1."""

from functools import partial
from typing import Any

from characters.builder.concept import BaseConceptPage
from characters.builder.controls import Option
from characters.web.fields import SWITCH
from ..rules.draft import Draft
from ..rules.quick.roles import roles_for
from ..rules.rulebook import STYLE_NAMES
from ..rules.sheet import Sheet
from ..rules.stash import rearranging

STYLES = (
    Option("rpg", STYLE_NAMES["rpg"], "Six Disciplines and six Attributes. The usual game."),
    Option("starflight", STYLE_NAMES["starflight"], "Disciplines alone, as in the computer game. Quicker."),
)
D10X10_READINGS = (
    Option("0-90", "0 to 90", "The tens die of a percentile roll. The usual reading."),
    Option("10-100", "10 to 100", "A d10 read from 1 to 10, times ten."),
)


class ConceptPage(BaseConceptPage[Draft, Sheet]):
    heading = "Who is this character?"
    intro = "Start with a name and a role. Everything saves as you go, and any choice can be changed later."

    def build_form(self) -> None:
        super().build_form()
        self.offer_roles(roles_for(self.draft), self.draft.role, self._set_role)
        if self.limits.has_gm:  # who sets all the rest
            return
        options = self.draft.rulebook.options
        self.style = self.choice(
            "style", "Stat style", STYLES, options.style, partial(self._set_option, "style"), disturbs=True
        )
        self.d10x10 = self.choice(
            "d10x10",
            "Reading of d10x10",
            D10X10_READINGS,
            options.d10x10,
            partial(self._set_option, "d10x10"),
            disturbs=True,
        )
        self.free_outfit = self.control(
            "free_outfit",
            "One outfit is free",
            SWITCH,
            options.free_outfit,
            partial(self._set_option, "free_outfit"),
        )

    def _set_role(self, key: str | None) -> None:
        former, profile = self.draft.role, self.draft.profile
        self.draft.build.role = key
        if former and profile.billet == former.name:  # filled in from the role, so it follows the role
            profile.billet = self.draft.role.name if self.draft.role else ""

    def _set_option(self, name: str, value: Any) -> None:
        with rearranging(self.draft):
            self.draft.rulebook = self.draft.rulebook.with_options(**{name: value})
