"""NPC cards."""

import re

from django.urls import reverse

from campaigns.roster import services as roster
from tests.builder_tab import compact, stored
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
    assert page.count("60 55 5 +6 +11 250") == 4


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

    assert "+11 250" in card()
    mesh = next(item for item in stored(hidden_npc).build.equipment if item.kind == "armor")
    tap(gm_client, hidden_npc, "gear", "kit", stow=mesh.id)
    assert "+11 200" in card()  # SI, without the armor's 50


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
