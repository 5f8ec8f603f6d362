"""What every game in the registry promises. A new game is held to it by being registered."""

import html
import re
from random import Random

import pytest
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.builder.game_pages import pages_of
from characters.printing.layout import layout_of
from characters.printing.record_sheet import Paper, Printout, as_pdf, blank_sheet
from characters.rules.catalogue import offered
from characters.rules.files import character_file
from characters.rules.installed import GAMES, load_game
from characters.rules.limits import Limits
from characters.rules.quick import Recipe
from characters.services import revisions
from tests.campaigns.acts import url
from tests.campaigns.house_rules.editor import Editor, proposed
from tests.characters.any_draft import drafts, generated, mutator, sample
from tests.characters.printing.printouts import PAPER_SIZES, attached
from tests.pdf_tools import page_count, page_size, page_texts

STARTS = {"blank": lambda game: game.new_draft(), "sample": sample, "generated": generated}

TEN_PACES = load_game("tests.ten_paces")
ALL = GAMES | {TEN_PACES.key: TEN_PACES}

pytestmark = [pytest.mark.parametrize("game", ALL.values(), ids=ALL), pytest.mark.usefixtures("ten_paces")]


def rewritten(game, draft):
    return character_file.read(character_file.write(game, draft)).draft


def fetch(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return response.text


@settings(
    max_examples=100, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(data=st.data())
def test_any_draft_evaluates_and_survives_its_file(game, data):
    draft = data.draw(drafts(game))
    before = draft.build.model_dump()
    sheet = game.evaluate(draft)

    checks = game.play.checks(sheet)
    for figure in (
        *sheet.figures.values(),
        *sheet.headline,
        *sheet.strengths,
        *(each.bonus for each in checks),
    ):
        assert figure.value == sum(term.value for term in figure.terms), figure.label
        assert all(term.label for term in figure.terms), figure.label
    strictest = game.evaluate(draft, Limits(game.hero_levels.allowed[0], has_gm=True))
    assert {each.step for each in sheet.findings + strictest.findings} <= {step.key for step in game.steps}
    assert len(sheet.strengths) == len(game.board.columns)
    assert all(section.items for section in game.outline(draft, sheet))
    assert all(counter.maximum >= 0 for counter in game.play.counters(draft, sheet).values())
    assert isinstance(game.worth(draft), int)
    assert all(game.off_catalogue(draft))
    assert draft.build.model_dump() == before

    again = rewritten(game, draft)
    assert again.build == draft.build
    assert list(game.choices(again)) == list(game.choices(draft))
    assert game.evaluate(again).stats() == sheet.stats()


def test_the_mutations_reach_every_field_and_both_verdicts(game):
    """Or the test above would prove little."""
    starts = mutator(game).starts
    made = [mutator(game).draft(Random(seed)) for seed in range(100)]
    for name in type(starts[0].build).model_fields:
        assert len({repr(getattr(draft.build, name)) for draft in made}) > 1, name
    assert {game.evaluate(draft).legal for draft in made} == {True, False}


def test_the_sample_is_legal_and_a_blank_is_not(game):
    assert game.evaluate(sample(game)).errors == []
    assert not game.evaluate(game.new_draft()).legal


def test_generated_builds_are_legal_at_every_hero_level(game):
    rulebook = game.rulebook(dict(game.campaign_rules))
    for points in game.hero_levels.presets.values():
        party = game.quick.generate_many(rulebook, Recipe(hero_points=points), Random(points), 3)
        assert len({made.draft.name for made in party}) == 3
        for made in party:
            assert game.hero_points(made.draft) == points
            assert game.evaluate(rewritten(game, made.draft), Limits(points, has_gm=True)).errors == []


def test_a_seed_gives_one_file_and_reading_keeps_every_byte(game):
    content = character_file.write(game, generated(game, 7))
    assert content == character_file.write(game, generated(game, 7))
    assert content != character_file.write(game, generated(game, 8))
    assert content == character_file.write(game, character_file.read(content).draft)


@pytest.mark.parametrize(("start", "paper"), [("sample", Paper.LETTER), ("generated", Paper.A4)])
def test_a_sheet_prints_on_two_pages_and_carries_its_file(game, start, paper):
    draft = STARTS[start](game)
    sheet = game.evaluate(draft)
    pdf = as_pdf(Printout(game, draft, sheet), paper)
    front, _back = page_texts(pdf)
    assert page_size(pdf) == PAPER_SIZES[paper]
    assert draft.name in front
    assert [each.label for each in sheet.headline if str(each).lstrip("+") not in front] == []
    assert game.evaluate(character_file.read(attached(pdf)[0].encode()).draft).stats() == sheet.stats()


def test_every_blank_prints_on_two_pages(game):
    blanks = layout_of(game).BLANKS.values()
    assert {page_count(blank_sheet(game, blank).as_pdf(Paper.LETTER)) for blank in blanks} == {2}


@pytest.mark.parametrize("start", STARTS)
def test_every_page_renders_and_every_finding_has_its_field(game, start, ann, ann_client, gm, gm_client):
    assert pages_of(game).PAGES.keys() == {step.key for step in game.steps}
    character = revisions.create(ann, game, STARTS[start](game))
    findings = game.evaluate(character.draft()).findings
    for step in game.steps:
        ids = re.findall(r' id="([^"]+)"', fetch(ann_client, character.step_url(step.key)))
        assert {each.field for each in findings if each.step == step.key} <= set(ids), step.key
    for route in ("play", "ledger", "text"):
        fetch(ann_client, url(f"characters:{route}", character))
    sheet = fetch(ann_client, character.get_absolute_url())
    for link in set(re.findall(rf'href="({character.get_absolute_url()}[^"#]+)', sheet)):
        fetch(ann_client, html.unescape(link))

    campaign = setup.create(gm, game, "Far Arm")
    roster.bring_in(campaign.memberships.create(user=ann), character)
    for address in (
        url("review", character),
        url("board", campaign),
        character.step_url(game.hero_levels.step),
    ):
        assert character.draft().title in html.unescape(fetch(gm_client, address))


def test_the_reference_gives_every_ruling(game, ann_client):
    shown = html.unescape(fetch(ann_client, reverse("characters:game-rules", args=[game.key])))
    rulings = game.rulings()
    assert rulings
    assert [each["rule"] for each in rulings if each["rule"] not in shown] == []


def test_every_section_takes_a_house_entry(game, gm, gm_client):
    campaign = setup.create(gm, game, "Far Arm")
    catalogue = campaign.rules.catalogue
    assert catalogue.sections()
    for section in catalogue.sections():
        pattern = offered(getattr(catalogue, section))[0]
        Editor(gm_client, "house-add", campaign, section, query=f"?copy={pattern.key}").save(
            {"name": "Homemade"}
        )
        added = next(each for each in proposed(campaign, section).values() if each.name == "Homemade")
        assert added == pattern.changed(key=added.key, name="Homemade", origin="house"), section
    assert "Homemade" in fetch(gm_client, url("house-rules", campaign))
    rulebook = campaign.proposed_rules
    assert game.evaluate(game.quick.generate(rulebook, Recipe(), Random(0)).draft).legal
