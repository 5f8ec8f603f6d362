"""Ending an evening, through its pages."""

from datetime import date

from campaigns.evening import services
from campaigns.models import Evening
from campaigns.setup import services as setup
from characters.rules.installed import DEFAULT_GAME
from tests.campaigns.acts import url


def begin(gm_client, campaign, **values):
    """Returns the evening, as drafted."""
    reply = gm_client.post(url("end-evening", campaign), values)
    assert reply.status_code == 302
    return Evening.objects.get(entry=reply.url.split("/")[-2])


def page_of(evening):
    return url("evening", evening.campaign, evening.entry)


def publish(gm_client, evening, **values):
    return gm_client.post(page_of(evening), values, follow=True)


def stops_as_an_evening_ends(gm):
    campaign = setup.create(gm, DEFAULT_GAME, "Closing time")
    evening = services.draft(campaign.memberships.get(), date(2027, 1, 1))
    return [(gm, url("table", campaign)), (gm, page_of(evening))]
