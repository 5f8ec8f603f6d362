"""What people do in a campaign, through its pages."""

import html
import re

from django.urls import reverse
from django.utils.html import strip_tags

from campaigns.review.approval import working_sheet
from characters.access import OWNER_ACCESS, access_policy
from characters.character_view import CharacterView
from characters.models import Character
from tests.builder_tab import FormReader, Tab

SETTINGS = {
    "name": "Far Arm",
    "needs_approval": "on",
    "table_dice": "on",
    "rerolls": "1",
    "style": "rpg",
    "d10x10": "0-90",
    "required_method": "",
    "allowed_species": ["human", "veloxi", "thrynn", "elowan", "android"],
    "allowed_life_stages": ["adult"],
    "free_outfit": "on",
}


def url(name, *subjects):
    """A route of the campaigns app, unless it names another."""
    arguments = [getattr(each, "pk", each) for each in subjects]
    return reverse(name if ":" in name else f"campaigns:{name}", args=arguments)


def words(response):
    return " ".join(html.unescape(strip_tags(response.text.replace("><", "> <"))).split())


def read(client, name, *subjects):
    response = client.get(url(name, *subjects))
    assert response.status_code == 200
    return words(response)


def fresh(character):
    return access_policy().characters().get(pk=character.pk)


def state(character):
    return fresh(character).seat.state


def in_play(character):
    return CharacterView.in_play(fresh(character), OWNER_ACCESS)


def errors(character):
    return {finding.code for finding in working_sheet(fresh(character)).errors}


def arrived_at(response):
    """The character that a redirect leads to."""
    return Character.objects.get(pk=re.search(r"/characters/([^/]+)/", response.url)[1])


def configure(gm_client, campaign, **changes):
    posted = {name: value for name, value in (SETTINGS | changes).items() if value is not None}
    assert gm_client.post(url("settings", campaign), posted).status_code == 302
    campaign.refresh_from_db()


def apply_rules(gm_client, campaign, *characters, reason=""):
    form = FormReader(gm_client.get(url("rule-changes", campaign)).text).values
    posted = form | {"move": [each.pk for each in characters], "reason": reason}
    assert gm_client.post(url("rule-changes", campaign), posted).status_code == 302
    campaign.refresh_from_db()


def open_review(gm_client, character, reason=""):
    """What the Approve button would post, with one reason for every break."""
    values = FormReader(gm_client.get(url("review", character)).text).values
    reasons = {name: reason for name in values if name.startswith("reason-")}
    return {"approve": "", "digest": values["digest"], **reasons}


def approve(gm_client, character, reason=""):
    return gm_client.post(url("review", character), open_review(gm_client, character, reason))


def send_back(gm_client, character, comment="No", step="skills", digest=None):
    digest = digest or open_review(gm_client, character)["digest"]
    posted = {"send-back": "", "digest": digest, "step": step, "comment": comment}
    return gm_client.post(url("review", character), posted)


def confirm(client, question):
    """Presses Do it anyway."""
    form = re.search(r'role="alert">(?:(?!</form>).)*name="confirmation" value="(\w+)"', question.text, re.S)
    posted = FormReader(form[0]).values | {"confirmation": form[1]}
    return client.post(question.request["PATH_INFO"], posted, follow=True)


def level(campaign, name):
    return campaign.hero_levels.get(name=name)


def grant(gm_client, campaign, character, name):
    assert (
        gm_client.post(url("hero-level", character), {"level": level(campaign, name).pk}).status_code == 302
    )


def claim(client, character, points):
    Tab(client, character, "hero-level").post({"hero_points": str(points)})


def shift_a_point(client, character):
    """A legal change to Lisa's build."""
    Tab(client, character, "skills").post({"skills.security": "49", "skills.inspire": "41"})


def new_human(client, campaign):
    character = arrived_at(client.post(url("create-character", campaign)))
    Tab(client, character, "species").post({"species": "human"})
    return character


def bring_in(client, campaign, character):
    assert client.post(url("bring-in", campaign, character)).status_code == 302


def take_out(client, character):
    assert client.post(url("take-out", character)).status_code == 302


def leave_and_rejoin(client, campaign):
    assert client.post(url("leave", campaign)).status_code == 302
    assert client.post(campaign.invites.get().get_absolute_url()).url == campaign.get_absolute_url()


def restore(client, character, number):
    assert client.post(url("characters:restore", character, number)).status_code == 302


def press_on_preview(client, preview, address, **more):
    """Posts what a preview's button would."""
    return client.post(address, {"seen": FormReader(preview.text).values["seen"], **more}, follow=True)


def duplicate(client, character):
    return arrived_at(client.post(url("characters:duplicate", character)))
