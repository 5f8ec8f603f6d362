"""Coming into a campaign, leaving it and coming back."""

import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.ledger import Retirement
from characters.services import ledger as ledger_service
from characters.services.errors import RefusedError
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import (
    apply_rules,
    approve,
    bring_in,
    errors,
    fresh,
    grant,
    in_play,
    leave_and_rejoin,
    press_on_preview,
    read,
    take_out,
    url,
    words,
)
from tests.campaigns.house_rules import editor
from tests.campaigns.table.gm_acts import award
from tests.characters.games.starflight.rules import drafts
from tests.characters.play.actions import award as award_alone
from tests.characters.play.actions import tap
from tests.characters.play.acts import RIFLE, buy, created, do, empty_the_kit, hit, spend, stats

PHOBIC = {"impose-complication": "phobic", "impose-points": 7}


def test_gear_bought_in_play_that_differs_here_is_listed(ann_client, gm_client, campaign, lisa):
    editor.edit(gm_client, campaign, "equipment", RIFLE, damage="20")
    empty_the_kit(ann_client, lisa)
    buy(ann_client, lisa, RIFLE)
    preview = ann_client.get(url("bring-in", campaign, lisa))
    assert "No choice or figure changes" not in words(preview)
    assert "SI 140 to 80" in words(preview)  # HP 60, and the rifle's damage
    press_on_preview(ann_client, preview, url("bring-in", campaign, lisa))
    assert (fresh(lisa).seat.campaign, stats(lisa, "si")) == (campaign, (80,))


def test_nobody_is_brought_in_on_a_preview_of_other_rules(ann_client, gm_client, campaign, lisa):
    preview = ann_client.get(url("bring-in", campaign, lisa))
    editor.edit(gm_client, campaign, "species", "human", durability="1")
    again = press_on_preview(ann_client, preview, url("bring-in", campaign, lisa))
    assert "changed after you opened this page" in words(again)
    assert "HP 60 to 10" in words(again)
    assert not campaign.seats.exists()


@pytest.fixture
def spemin(ann):
    """As from a file that carries its species and one of its traits."""
    gifted = {"key": "gifted", "name": "Gifted", "minimum": 1, "maximum": 9, "adds_to": ["reflex"]}
    rules = drafts.house(species=[drafts.house_species()], traits=[gifted])
    traits = [drafts.trait("gifted", 5), drafts.trait("luck", -5)]
    return created(ann, drafts.lisa(species="spemin", traits=traits, rules=rules))


def adopt(gm_client, campaign, character):
    address = url("house-adopt", character)
    assert address in gm_client.get(url("review", character)).text
    editor.confirm(gm_client, campaign, gm_client.get(address))


def test_a_gm_adopts_the_entries_that_a_character_carries(ann_client, gm_client, campaign, spemin):
    as_it_came = in_play(spemin)
    assert "lacks its house entries: Spemin, Gifted" in read(ann_client, "bring-in", campaign, spemin)
    bring_in(ann_client, campaign, spemin)
    assert stored(spemin).build.species is None
    assert "A GM can adopt them" in read(ann_client, "characters:sheet", spemin)

    adopt(gm_client, campaign, spemin)
    assert "Species: Spemin" in read(gm_client, "rule-changes", campaign)
    apply_rules(gm_client, campaign, spemin)
    assert stored(spemin).build == as_it_came.draft.build
    assert stats(spemin, "hp") == (40,)  # Durability 4
    assert "lacks" not in read(gm_client, "characters:sheet", spemin)


def test_adopting_never_overwrites_a_rebuild(ann_client, gm_client, campaign, spemin):
    bring_in(ann_client, campaign, spemin)
    Tab(ann_client, spemin, "species").post({"species": "thrynn"})
    adopt(gm_client, campaign, spemin)
    campaign.refresh_from_db()
    assert stored(spemin).rulebook == campaign.rules
    assert stored(spemin).build.species == "thrynn"
    assert "spemin" in campaign.rules.catalogue.by_key("species")


@pytest.mark.parametrize(
    ("page", "form", "fields", "title"),
    [
        ("advance", "impose", PHOBIC, "Undid: Acquired Phobic -7"),
        ("gear", "kit", {"use": "7"}, "Undid: Used up PDA"),
        ("play", "counters", {"amount": 9, "harm": "hp"}, "Undid: Took 9 lethal damage"),
    ],
)
def test_what_the_gm_did_and_the_player_undid_elsewhere_is_shown(
    ann_client, gm_client, campaign, approved_lisa, page, form, fields, title
):
    number = do(gm_client, approved_lisa, page, form, fields)
    take_out(ann_client, approved_lisa)
    do(ann_client, approved_lisa, "ledger", f"undo.{number}")
    bring_in(ann_client, campaign, approved_lisa)
    assert errors(approved_lisa) == {"played-elsewhere"}
    assert title in read(gm_client, "review", approved_lisa)


def test_a_campaign_remembers_its_own_awards_and_level(ann_client, gm_client, campaign, approved_lisa):
    grant(gm_client, campaign, approved_lisa, "Seasoned")
    award(gm_client, campaign, approved_lisa, points="5")
    spend(ann_client, approved_lisa, "dodge", 5)
    for _twice in range(2):
        leave_and_rejoin(ann_client, campaign)
        bring_in(ann_client, campaign, approved_lisa)
        assert (errors(approved_lisa), fresh(approved_lisa).seat.hero_level.name) == (set(), "Seasoned")
    assert "No GM of this campaign granted" not in read(gm_client, "review", approved_lisa)
    assert "Awarded 5 points" in read(gm_client, "awards", campaign)

    take_out(ann_client, approved_lisa)
    award_alone(ann_client, approved_lisa, points="70")
    bring_in(ann_client, campaign, approved_lisa)
    assert "1 lasting entry from before it was brought in, bringing in 70 points" in read(
        gm_client, "review", approved_lisa
    )


def test_another_campaigns_awards_are_not_this_ones(
    ann, ann_client, gm_client, campaign, approved_lisa, stranger
):
    award(gm_client, campaign, approved_lisa, points="5")
    take_out(ann_client, approved_lisa)
    other = setup.create(stranger, campaign.game, "Elsewhere")
    other.memberships.create(user=ann)
    bring_in(ann_client, other, approved_lisa)
    assert errors(approved_lisa) == {"played-elsewhere"}


def test_play_that_a_gm_once_allowed_stays_allowed(ann_client, gm_client, campaign, lisa):
    award_alone(ann_client, lisa, points="5")
    bring_in(ann_client, campaign, lisa)
    approve(gm_client, lisa, "From our last game")
    take_out(ann_client, lisa)
    bring_in(ann_client, campaign, lisa)
    assert errors(lisa) == set()


def test_gm_notes_outlast_a_deleted_pc(ann_client, gm_client, campaign, seated_lisa):
    gm_client.post(url("gm-notes", seated_lisa), {"text": "A Thrynn spy"})
    assert "A Thrynn spy" not in read(gm_client, "people", campaign)
    ann_client.post(url("characters:delete", seated_lisa))
    assert "A Thrynn spy" in read(gm_client, "people", campaign)
    assert "A Thrynn spy" not in read(ann_client, "people", campaign)


@pytest.fixture
def archived(ann_client, gm, campaign, approved_lisa):
    hit(ann_client, approved_lisa, 7)
    setup.set_archived(campaign, gm, archived=True)
    return approved_lisa


def test_an_archived_campaign_keeps_its_pcs(ann_client, gm_client, archived):
    assert url("characters:delete", archived) not in ann_client.get(archived.get_absolute_url()).text
    assert "archived" in words(ann_client.post(url("characters:delete", archived)))
    assert gm_client.post(url("take-out", archived)).status_code == 403
    assert (fresh(archived).deleted_at, fresh(archived).seat.campaign.name) == (None, "Far Arm")
    take_out(ann_client, archived)  # it is still hers


def test_an_archived_ledger_is_read_and_never_written(ann_client, gm_client, crewmate_client, archived):
    for client in (ann_client, gm_client):
        page = client.get(url("characters:ledger", archived))
        assert "Took 7 lethal damage" in words(page)
        assert 'name="form"' not in page.text
        assert tap(client, archived, "ledger", "undo.1").status_code == 403
    assert crewmate_client.get(url("characters:ledger", archived)).status_code == 403


def test_access_is_checked_again_under_the_lock(ann, gm, campaign, approved_lisa, blank):
    """As when the campaign changes between a view's own check and its write."""
    member = campaign.memberships.get(user=ann)
    setup.set_archived(campaign, gm, archived=True)
    with pytest.raises(RefusedError, match="may no longer change"):
        ledger_service.record(approved_lisa, ann, "", lambda _now: Retirement())
    with pytest.raises(RefusedError, match="takes no new characters"):
        roster.bring_in(member, blank)

    setup.set_archived(campaign, gm, archived=False)
    campaign.memberships.filter(user=ann).delete()
    with pytest.raises(RefusedError, match="may no longer change"):
        ledger_service.record(approved_lisa, ann, "", lambda _now: Retirement())
    with pytest.raises(RefusedError, match="takes no new characters"):
        roster.add(member, roster.blank_draft(campaign))
