"""No other game's pages speak as Starflight does."""

import re

import pytest
from django.urls import NoReverseMatch
from django.utils.html import escape

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME, GAMES
from tests.browser.tour import PAGES
from tests.campaigns.acts import approve, read, url

STARFLIGHTS = re.compile(r".{0,40}\b(?:crew(?:mate)?s?|stardate|MU)\b.{0,40}", re.I)
HIDDEN = re.compile(r'<[^>]*?(?:(?:aria-label|placeholder|title)="([^"]*)"[^>]*)?>')


def addresses(*subjects):
    """Each page that needs no more than a campaign or a character."""
    for name in sorted(PAGES):
        for subject in subjects:
            try:
                address = url(name, subject)
            except NoReverseMatch:
                continue
            if address.startswith(subject.get_absolute_url()):
                yield address


@pytest.mark.parametrize("key", [key for key in GAMES if key != DEFAULT_GAME.key])
def test_a_campaigns_pages_use_its_games_words(gm, gm_client, ann, key):
    game = GAMES[key]
    campaign, draft = setup.create(gm, game, "Far Away"), character_file.read(game.sample()).draft
    game.adopt(draft, campaign.rules)
    draft.profile = type(draft.profile)()  # a player's own text may say anything
    pc = roster.add(campaign.memberships.create(user=ann), draft)
    approve(gm_client, pc)
    pages = {each: gm_client.get(each) for each in (*addresses(campaign, pc), pc.step_url("description"))}
    shown = {each: HIDDEN.sub(r" \1 ", page.text) for each, page in pages.items() if page.status_code == 200}
    assert len(shown) > 25
    for _section, entry in campaign.rules.catalogue.entries():  # stored text, where a pilot may have a crew
        if "crew" in entry.description:
            shown = {each: text.replace(escape(entry.description), "") for each, text in shown.items()}
    assert {each: found for each, text in shown.items() if (found := STARFLIGHTS.findall(text))} == {}
    assert f"The whole {game.words.group}" in read(gm_client, "print", campaign)


def test_the_generator_asks_for_a_heros_race_and_archetype(gm, gm_client):
    shown = read(gm_client, "generate", setup.create(gm, GAMES["hero"], "The Marches"))
    assert re.findall("Race|Archetype|Species|Role", shown) == ["Race", "Archetype"]
