"""Another game's entries get a form from their model alone."""

from typing import Annotated, Literal

from django.http import QueryDict
from django.template.loader import render_to_string
from pydantic import Field

from campaigns.house_rules.entry_form import HouseEntryForm
from characters.rules.base import Rulebook
from characters.rules.catalogue import Catalogue, CatalogueEntry, Entries, Section
from characters.rules.schema import FrozenModel, Key, Line
from characters.rules.shapes import OneOf, Refers
from tests.campaigns.house_rules.editor import Posted

Bonus = Annotated[int, Field(ge=-4, le=4)]


class Feat(CatalogueEntry):
    die: Literal[6, 8] = 6
    abilities: dict[Annotated[str, OneOf(["str", "dex"])], Bonus] = {}
    ranks: dict[Annotated[Key, Refers("feats")], Annotated[Bonus, Field(lt=4)]] = {}
    needs: tuple[Annotated[Key, Refers("feats")], ...] = ()
    languages: tuple[Line, ...] = ()


class Feats(Catalogue):
    feats: Annotated[Entries[Feat], Section("feat")] = ()


RULES = Rulebook(options=FrozenModel(), catalogue=Feats(feats=[Feat(key="dash", name="Dash")]))
FULL = Feat(
    key="a",
    name="A",
    die=8,
    abilities={"str": 0, "dex": -2},
    ranks={"dash": -1},
    needs=["dash"],
    languages=["Vesk"],
)


def form(original, data=None):
    return HouseEntryForm(RULES, Feats.sections()["feats"], data, original, None)


def test_every_shape_comes_back_as_it_was_rendered():
    html = render_to_string("campaigns/house_rules/_part.html", {"part": form(FULL).root})
    data = QueryDict(mutable=True)
    for name, value in Posted(f"<form>{html}").values.items():
        data.setlist(name, value if isinstance(value, list) else [value])
    posted = form(FULL, data)
    assert posted.errors == {}
    assert posted.entry == FULL


def test_errors_in_a_map_reach_their_own_rows():
    assert form(None, {"name": "A", "ranks-2-key": "dash", "ranks-2-value": "4"}).errors.keys() == {
        "ranks-2-value"
    }
    twice = {
        f"ranks-{row}-{part}": value for row in (1, 2) for part, value in (("key", "dash"), ("value", "1"))
    }
    assert form(None, {"name": "A"} | twice).errors == {"ranks-2-key": ["This is listed twice."]}
