"""Our default stylesheet prints what WeasyPrint's own would."""

import gc
import re
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from campaigns.printing import cards, crew
from characters.policy import OWNER_ACCESS
from characters.printing import renderer
from characters.printing.document import Document, Paper
from characters.printing.record_sheet import Printout, Stamp
from characters.reading import Reading
from characters.rules import character_file
from characters.rules.registry import GAMES
from tests.characters.printing.printouts import portrait


@pytest.fixture(autouse=True)
def fonts_are_let_go():
    """A FontConfiguration deletes its temporary folder when it goes, which fails late in a shutdown."""
    yield
    renderer._fonts.cache_clear()
    renderer._stylesheet.cache_clear()
    gc.collect()


def elements_in(markup):
    return set(re.findall(r"<([a-z][a-z0-9]*)", markup))


def record_sheets():
    """Each game's sample, with no name, which is an error to list."""
    for game in GAMES.values():
        draft = character_file.read(game.sample()).draft
        draft.name, draft.profile.history = "", "One line\nand another"
        stamp = Stamp(code="ABC", url="https://example.org/ABC", typed_at="example.org")
        yield Printout(game, draft, game.evaluate(draft), portrait=portrait(), stamp=stamp).render()


def test_every_printed_element_comes_out_the_same(campaign, seated_lisa):
    from weasyprint import HTML

    readings = [Reading.in_play(seated_lisa, OWNER_ACCESS)]
    parts = [
        *record_sheets(),
        crew.summary(campaign, readings),
        *cards.cards_document(campaign, readings).parts,
    ]
    markup = Document("All", "all.pdf", parts).markup()
    templates = set(Path(settings.ASSETS_DIR, "templates").glob("**/print/*.html"))
    printed = "".join(each.read_text() for each in templates if each.name != "browser.html")
    assert elements_in(printed) - {"path"} <= elements_in(markup)  # a path is within an svg

    paths = [finders.find(name) for name in Paper.LETTER.stylesheets]
    stylesheets = [renderer._stylesheet(path) for path in paths]
    stock = HTML(string=markup).render(font_config=renderer._fonts(), stylesheets=stylesheets)
    assert renderer.write_pdf(markup, paths, {}) == stock.write_pdf(pdf_tags=True)
