"""What the sheet, the PDF and the file say of a character that play has moved on."""

from io import BytesIO

from pypdf import PdfReader

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.dice import Dice
from characters.services import ledger as ledger_service
from characters.services import revisions
from tests.campaigns.acts import in_play, url
from tests.campaigns.house_rules.editor import act, edit
from tests.characters.games.starflight.rules import drafts
from tests.characters.play.actions import read, tap
from tests.pdf_tools import page_texts

UNPLACED = "turning Middle-Aged are still to be placed, so skills do not yet add up"


def pdf_of(client, character):
    return client.get(url("characters:pdf", character, "letter")).getvalue()


def test_unplaced_ageing_is_stated_until_it_is_spread_evenly(ann_client, lisa):
    tap(ann_client, lisa, "advance", "turn.middle-aged")
    assert f"{UNPLACED} to their scores. Place them in Advance" in read(ann_client, lisa, "sheet")
    assert UNPLACED in page_texts(pdf_of(ann_client, lisa))[0]
    assert "Spread them" in read(ann_client, lisa, "advance", {"spread.middle-aged": 1})
    tap(ann_client, lisa, "advance", "spread.middle-aged")
    assert UNPLACED not in read(ann_client, lisa, "sheet")
    groups = in_play(lisa).sheet.groups
    assert all(sum(line.points for line in each.lines) == each.score.value for each in groups.values())
    # Finesse loses 5, and only two of its skills have points to lose.
    assert sorted(line.points for line in groups["finesse"].lines if line.points) == [27, 28]


def test_training_advice_quotes_the_score_as_played(ann_client, ann):
    """A Human's Command stops at 150. Built at 155, two lessons of practice take it to 157."""
    draft = drafts.lisa(hero_points=95, general_pool={"command": 65}, skills={"strategy": 65})
    character = revisions.create(ann, STARFLIGHT, draft)
    for _ in range(2):
        ledger_service.record(
            character, ann, "", lambda now: STARFLIGHT.play.practice(now.sheet, "security", 10)
        )
    page = read(ann_client, character, "sheet")
    assert "Command is 157, above its training maximum of 150" in page
    assert "Command is 155" not in page


def test_a_retired_skill_shows_only_where_it_has_points(gm_client, campaign, approved_lisa):
    for key in ("strategy", "security"):
        act(gm_client, campaign, "skills", key, "retire")
    assert "Strategy is retired." in gm_client.get(url("house-rules", campaign)).text
    printed = page_texts(pdf_of(gm_client, approved_lisa))[0]
    for text in (printed, *(read(gm_client, approved_lisa, page) for page in ("sheet", "play", "advance"))):
        assert ("Strategy" in text, "Security" in text) == (False, True)


def test_no_export_and_no_page_of_the_players_holds_the_secret_lifespan(
    gm_client, ann_client, campaign, approved_lisa, monkeypatch
):
    monkeypatch.setattr(Dice, "throw", lambda _dice, _generator: [7654321])
    edit(gm_client, campaign, "species", "human", **{"lifespan_dice-count": "1", "lifespan_dice-sides": "9"})
    for stage in ("middle-aged", "old-aged", "venerable"):
        for form in ("turn", "spread"):
            tap(gm_client, approved_lisa, "advance", f"{form}.{stage}")
    assert "7654321" in read(gm_client, approved_lisa, "sheet")
    for page in ("sheet", "history", "ledger", "advance"):
        assert "7654321" not in read(ann_client, approved_lisa, page)
    for client in (gm_client, ann_client):
        pdf = pdf_of(client, approved_lisa)
        [attached] = PdfReader(BytesIO(pdf)).attachment_list
        exported = client.get(url("characters:export", approved_lisa)).text
        for text in (exported, attached.content.decode(), " ".join(page_texts(pdf))):
            assert ("Turned Venerable" in text, "7654321" in text) == (True, False)
