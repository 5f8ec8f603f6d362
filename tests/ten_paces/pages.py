"""The builder's steps, the chart and the reference."""

from functools import partial

from characters.builder.concept import BaseConceptPage
from characters.builder.controls import Option, store_points
from characters.builder.description import BaseDescriptionPage
from characters.builder.options import BaseOptionsForm
from characters.builder.page import Page
from characters.rules.catalogue import offered
from characters.web.charts import Chart, radar
from characters.web.fields import WholeField
from .rules.draft import HIGHEST, SCORES, Catalogue

POINTS = WholeField(20, stride=1)


class ConceptPage(BaseConceptPage):
    heading = "Who steps into the street?"


class ScoresPage(Page):
    heading = "Share out your points"
    intro = f"No score passes {HIGHEST}."

    def build_form(self):
        build = self.draft.build
        self.steppers = [
            self.control(
                f"scores.{key}", name, POINTS, build.scores.get(key, 0), store_points(build.scores, key)
            )
            for key, name in SCORES.items()
        ]
        self.steppers.append(self.attribute("hero_points", "Extra points", POINTS, build))
        weapons = self.shortlists.of(
            "weapons", offered(self.draft.rulebook.catalogue.weapons), [build.weapon]
        )
        options = [Option(each.key, each.name, each.description) for each in weapons]
        self.weapon = self.choice(
            "weapon", "Weapon", options, build.weapon, partial(setattr, build, "weapon")
        )


PAGES = {"concept": ConceptPage, "scores": ScoresPage, "description": BaseDescriptionPage}
OptionsForm = BaseOptionsForm


def chart(draft, sheet):
    values = [each.value for each in sheet.strengths]
    spoken = [f"{each.label} {each}" for each in sheet.strengths]
    return Chart(radar(list(SCORES.values()), values, [HIGHEST] * 3, HIGHEST), spoken, "Scores.")


def reference():
    return {"weapons": Catalogue.built_in().weapons}
