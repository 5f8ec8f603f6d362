"""The six posts, their orders, and how much of a transmission the crew understands."""

from collections.abc import Sequence

from characters.rules.catalogue import offered
from characters.rules.data_files import load_toml
from characters.rules.figures import Figure
from characters.rules.play import Check
from characters.rules.posts import PostKind, PostOrder, PostRules
from .attacks import PERCENTILE
from .groups import ABBREVIATIONS, DISCIPLINES
from .play.checks import checks
from .rulebook import Rulebook
from .sheet import Sheet

KIN_ABOARD, KIN_AS_OFFICER = 25, 50
DATA = load_toml(__name__, "posts")


class StarflightPosts(PostRules):
    kinds = {
        key: PostKind(
            key,
            post["name"],
            post["discipline"].title(),
            ABBREVIATIONS[DISCIPLINES.index(post["discipline"])],
            [PostOrder(name, **order) for name, order in post["orders"].items()],
        )
        for key, post in DATA["posts"].items()
    }
    interpreter = "communications"
    note = "House rule: which skill serves each order, but for those with a DC (the number to beat)."

    def score(self, sheet: Sheet, kind: PostKind) -> Figure:
        return sheet.groups[kind.strength.lower()].score

    def checks(self, sheet: Sheet, kind: PostKind) -> dict[str, Check]:
        """Where a skill is retired or missing, the Discipline's modifier stands in, as if untrained."""
        if not (known := {check.key: check for check in checks(sheet)}):
            return {}
        group = sheet.groups[kind.strength.lower()]
        untrained = Check(f"discipline.{group.key}", group.name, group.name, group.modifier, PERCENTILE)
        return {order.key: known.get(order.skill, untrained) for order in kind.orders}

    def speakers(self, rulebook: Rulebook) -> dict[str, str]:
        listed = {species.key: species.name for species in offered(rulebook.catalogue.species)}
        aliens = {name.lower(): name for name in DATA["aliens"] if name not in listed.values()}
        return dict(sorted((aliens | listed).items(), key=lambda pair: pair[1].casefold()))

    def percent_understood(self, officer: Sheet, aboard: Sequence[Sheet], species_key: str) -> int:
        def is_kin(sheet: Sheet) -> bool:
            return bool(sheet.species and sheet.species.key == species_key)

        bonus = KIN_AS_OFFICER if is_kin(officer) else KIN_ABOARD * any(map(is_kin, aboard))
        return min(max((self.score(officer, self.kinds[self.interpreter]).value + bonus) // 2, 0), 100)
