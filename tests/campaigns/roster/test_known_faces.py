import pytest

from characters.services import revisions
from tests.campaigns.acts import fresh, in_play, read, url
from tests.characters.play.acts import do, hit
from tests.characters.printing.printouts import portrait

NAME = "Xenon Informant"


def show(gm_client, npc, state):
    assert gm_client.post(url("set-hidden", npc), {state: ""}).status_code == 302


@pytest.fixture
def known(hidden_npc, gm_client):
    show(gm_client, hidden_npc, "introduce")
    return hidden_npc


def test_the_board_has_its_name_and_face_alone(known, campaign, gm, ann_client):
    with revisions.editing(known, gm) as edit:
        edit.set_portrait(portrait())
        edit.commit()
    face = url("face", campaign, known.working.portrait_id)
    assert face in ann_client.get(url("board", campaign)).text
    assert ann_client.get(face).status_code == 200
    assert f"NPCs {NAME} No character yet" in read(ann_client, "board", campaign)
    for search, is_found in [("xenon", True), ("human", False), ("npc", False)]:
        assert (face in ann_client.get(url("board", campaign), {"search": search}).text) == is_found


def test_nothing_else_leaks_even_from_when_its_sheet_was_open(
    hidden_npc, approved_lisa, campaign, gm_client, ann_client
):
    key = hidden_npc.game.play.checks(in_play(hidden_npc).sheet)[0].key
    for state in ("reveal", "introduce"):
        show(gm_client, hidden_npc, state)
        do(gm_client, hidden_npc, "play", "roll", check=key)
        hit(gm_client, hidden_npc, 7)
    # On the board: the face's text, the name, and the line in the feed.
    mentions = {"board": 3, "activity": 1, "rolls": 0, "print": 0, "crew-csv": 0, "crew-printable": 0}
    for name, count in mentions.items():
        arguments = [campaign, "a4"] if name == "crew-printable" else [campaign]
        page = ann_client.get(url(name, *arguments), follow=True)
        assert (page.status_code, page.text.count(NAME)) == (200, count), name
        assert str(hidden_npc.pk) not in page.text, name
    for name in ("sheet", "export", "text", "print", "play"):
        page = ann_client.get(url(f"characters:{name}", hidden_npc))
        assert (page.status_code, NAME in page.text) == (404, False)


def test_the_feed_tells_of_it_once_and_hiding_takes_all_back(known, campaign, gm_client, ann_client):
    show(gm_client, known, "introduce")
    assert read(ann_client, "activity", campaign).count(f"revealed {NAME}") == 1
    show(gm_client, known, "reveal")
    assert f"revealed the sheet of {NAME}" in read(ann_client, "activity", campaign)
    assert NAME in read(ann_client, "characters:sheet", known)
    show(gm_client, known, "introduce")
    show(gm_client, known, "hide")
    assert not fresh(known).seat.is_introduced
    assert NAME not in read(ann_client, "board", campaign) + read(ann_client, "activity", campaign)


def test_boards_refresh_for_what_players_see_of_it(known, campaign, gm, gm_client):
    def version():
        campaign.refresh_from_db()
        return campaign.crew_version

    before = version()
    with revisions.editing(known, gm) as edit:
        edit.draft.profile.notes = "A spy"
        edit.commit()
    seen = [version()]
    assert seen == [before]
    with revisions.editing(known, gm) as edit:
        edit.draft.name = "Zed"
        edit.commit()
    seen.append(version())
    for is_deleted in (True, False):
        revisions.set_deleted(known, gm, deleted=is_deleted)
        seen.append(version())
    show(gm_client, known, "hide")
    assert len({*seen, version()}) == 5
