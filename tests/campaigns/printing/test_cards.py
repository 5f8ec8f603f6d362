"""NPC cards."""

import re

import pytest
from django.urls import reverse

from campaigns.encounters.candidates import Pick
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.files import character_file
from characters.rules.installed import GAMES
from tests.builder_tab import compact, stored
from tests.campaigns.acts import fresh, read, url, words
from tests.campaigns.encounters.preparing import add_block, prepare_ambush
from tests.campaigns.transfers.dealings import hurt
from tests.characters.play.actions import tap
from tests.conftest import add_lisa
from tests.pdf_tools import page_texts


def ask(client, campaign, npcs, **form):
    address = reverse("campaigns:print", args=[campaign.pk])
    return client.get(address, {"npc": [npc.pk for npc in npcs], "cards": "", **form}, follow=True)


def test_the_ticked_cards_share_a_page(campaign, gm, gm_client, hidden_npc):
    guards = [add_lisa(campaign, gm, f"Guard{number}", kind="npc") for number in range(4)]
    (page,) = page_texts(ask(gm_client, campaign, guards, make="pdf").content)
    assert re.findall(r"Guard\d|Xenon", page) == ["Guard0", "Guard1", "Guard2", "Guard3"]
    assert page.count("55 55 49 +6 +6 +6 5") == 4


def test_an_address_preselects(campaign, gm, gm_client, hidden_npc):
    guard = add_lisa(campaign, gm, "Guard", kind="npc")
    page = compact(ask(gm_client, campaign, [guard]).text)
    assert f'value="{guard.pk}" checked' in page
    assert f'value="{hidden_npc.pk}">' in page


def test_a_player_gets_only_revealed_ones(campaign, gm, gm_client, ann_client, hidden_npc):
    assert "Xenon" in page_texts(ask(gm_client, campaign, [hidden_npc], make="pdf").content)[0]
    refused = compact(ask(ann_client, campaign, [hidden_npc], make="pdf").text)
    assert "Tick at least one NPC" in refused
    assert "Xenon" not in refused
    roster.set_hidden(hidden_npc, gm, hidden=False)
    assert "Xenon" in compact(ask(ann_client, campaign, [hidden_npc], make="page").text)


def test_a_card_printed_again_follows_what_happened_in_play(campaign, gm_client, hidden_npc):
    def card():
        return page_texts(ask(gm_client, campaign, [hidden_npc], make="pdf").content)[0]

    assert "Ballistic Mesh 50 AHP" in card()
    mesh = next(item for item in stored(hidden_npc).build.equipment if item.kind == "armor")
    tap(gm_client, hidden_npc, "gear", "kit", stow=mesh.id)
    hurt(fresh(hidden_npc), hp=7)
    assert "Ballistic Mesh" not in card()
    assert "53 left" in card()


def test_many_npcs_are_searched_and_paged_with_their_ticks_kept(gm_client, gm, campaign, monkeypatch):
    monkeypatch.setattr("campaigns.web.selection.PAGE_SIZE", 2)
    keys = {name: str(add_lisa(campaign, gm, name, "npc").pk) for name in ("Ada", "Bex", "Cho")}

    def selection(**query):
        page = compact(gm_client.get(reverse("campaigns:print", args=[campaign.pk]), query).text)
        return dict(re.findall(r'name="npc" value="(.+?)"( checked)?', page))

    assert selection() == dict.fromkeys(keys.values(), " checked")
    assert selection(cards="", tick="none", npc=list(keys.values())) == {keys["Ada"]: "", keys["Bex"]: ""}
    assert selection(cards="", search="cho", find="", npc=keys["Ada"]) == {
        keys["Cho"]: "",
        keys["Ada"]: " checked",
    }


@pytest.mark.parametrize(
    ("key", "order"),
    [
        (
            "starflight",
            "Shield 100.*HP 60.*HD 55.*Initiative 5.*Sonic Gun.*Mesh.*Skills Vehicle.*and 16 more",
        ),
        ("sith-war", "Vitality 18.*Defense 16.*Initiative.*Blaster, heavy.*flight suit.*Skills Pilot"),
        ("hero", "BODY 7.*DCV 5.*Short Bow.*Leather Jerkin.*Skills Stealth"),
        ("starsiege", "Wound.*Stress.*Defense.*Ranged.*Skills Landers"),
    ],
)
def test_a_card_leads_with_the_fight_and_ends_with_the_best_skills(gm, gm_client, key, order):
    game = GAMES[key]
    campaign, draft = setup.create(gm, game, "Elsewhere"), character_file.read(game.sample()).draft
    game.adopt(draft, campaign.rules)
    draft.build.kind = "npc"
    npc = roster.add(campaign.memberships.get(), draft)
    assert re.search(order, words(ask(gm_client, campaign, [npc], make="page")))


def test_ticked_stat_blocks_print_with_their_attacks(campaign, gm_client):
    leech = add_block(
        campaign, "<b>Leech", attacks=[{"name": "Bite", "bonus": 3, "damage": 12, "touch": True}]
    )
    form = {"npc": [f"own.{leech.pk}", "bestiary.spemin"], "make": "page"}
    page = words(gm_client.get(url("stat-block-print", campaign), form, follow=True))
    assert re.search(
        r"<b>Leech.*HP 30.*Bite \+3 melee touch · 12 lethal.*Spemin.*Carries Class 1 Laser", page
    )
    assert "Uhlek" not in page
    assert "Tick from 1 to 60" in words(
        gm_client.get(url("stat-block-print", campaign), {"make": "pdf"}, follow=True)
    )


def test_an_encounter_has_a_card_for_each_kind_and_a_track_for_each_foe(campaign, gm_client, hidden_npc):
    def pages():
        return page_texts(
            gm_client.get(url("encounter-print", campaign, encounter), {"make": "pdf"}, follow=True).content
        )

    _block, encounter = prepare_ambush(campaign)
    (page,) = pages()
    assert re.search("Spemin × 4 .*Void Leech .* 1 .*2 .*3 .*4 .*Pseudopod", page)
    encounter.picks = [
        Pick(str(hidden_npc.pk), "Xenon"),
        Pick("own.0", "Gone"),
        Pick("bestiary.spemin", "Spemin", 40),
    ]
    encounter.save()
    first, second = pages()
    assert "Xenon Informant" in first
    assert re.match("Ambush .* 39 40 .*Pseudopod", second)
    assert "Gone is no longer in the campaign" in words(
        gm_client.get(url("encounter-print", campaign, encounter))
    )


def test_only_an_npc_that_players_do_not_know_is_marked_hidden(gm_client, campaign, hidden_npc):
    assert f"{hidden_npc} hidden" in read(gm_client, "print", campaign)
    campaign.seats.filter(pk=hidden_npc.pk).update(is_introduced=True)
    page = read(gm_client, "print", campaign)
    assert (str(hidden_npc) in page, f"{hidden_npc} hidden" in page) == (True, False)
