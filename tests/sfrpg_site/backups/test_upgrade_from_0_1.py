"""A campaign that 0.1.0 let go wrong. `played.figures.json` is what that version showed for it."""

import json
from pathlib import Path

import pytest

from characters.models import Character
from tests.builder_tab import Tab
from tests.campaigns.acts import apply_rules, bring_in, errors, fresh, in_play, read, state, url
from tests.campaigns.house_rules import editor
from tests.characters.play.actions import read as read_play
from tests.characters.play.actions import tap
from tests.conftest import client_of

FOLDER = Path(__file__).with_name("specimens") / "0.1.0"


@pytest.fixture
def cast(site):
    site.run("restore", FOLDER / "played.zip")
    return {str(each): each for each in Character.objects.all()}


def test_every_character_keeps_its_figures_and_its_approval(cast):
    shown = json.loads((FOLDER / "played.figures.json").read_text())
    assert shown.keys() == cast.keys()
    assert [name for name, character in cast.items() if character.is_retired] == ["Retired"]
    for name, character in cast.items():
        client, view = client_of(character.owner), in_play(character)
        stats = view.sheet.stats()  # which may have gained figures since
        assert {key: stats[key] for key in shown[name]["stats"]} == shown[name]["stats"], name
        counters = {key: each.current for key, each in view.counters.items()}
        if character.game.key == "hero":  # which has gained a counter, and it starts full
            assert counters.pop("ess") == view.counters["ess"].maximum
        assert counters == shown[name]["counters"], name
        for page in ("sheet", "play", "ledger", "history"):
            assert name in read(client, f"characters:{page}", character)
        if shown[name]["state"]:
            Tab(client, character, "description").post({"profile.history": "Since the upgrade"})
            assert fresh(character).draft().profile.history == "Since the upgrade"
            assert state(character) == shown[name]["state"], name


def test_what_it_let_through_now_shows_and_can_be_mended(cast, django_user_model):
    ann, gm = (client_of(django_user_model.objects.get(username=name)) for name in ("ann", "gm"))
    campaign = cast["Wounded"].seat.campaign
    assert errors(cast["Spent twice"]) == {"overspent-in-play"}
    assert "overspent-in-play" in errors(cast["Overpaid"])
    assert errors(cast["Sold and removed"]) == {"ledger-stray"}
    assert "Does not count" in read_play(ann, cast["Sold and removed"], "ledger")
    assert errors(cast["In debt"]) == errors(cast["Wounded"]) == errors(cast["Aged"]) == set()

    tap(ann, cast["Spent twice"], "ledger", "undo.1")
    assert errors(cast["Spent twice"]) == set()

    gms_hit, own_hit = 2, 4
    assert tap(ann, cast["Wounded"], "ledger", f"undo.{gms_hit}").status_code == 409
    assert tap(ann, cast["Wounded"], "ledger", f"undo.{own_hit}").status_code == 200

    bring_in(ann, campaign, cast["Left"])
    assert fresh(cast["Left"]).seat.hero_level.name == "Veteran"

    editor.confirm(gm, campaign, gm.get(url("house-adopt", cast["Visitor"])))
    apply_rules(gm, campaign, cast["Visitor"])
    assert "Spemin" in read(gm, "characters:sheet", cast["Visitor"])
