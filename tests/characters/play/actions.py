"""Using the pages of play as a browser without JavaScript does."""

import re
from html import unescape
from uuid import uuid4

from django.urls import reverse
from django.utils.html import strip_tags


def address(character, page):
    if page == "gear":
        return reverse("characters:play-page", args=[character.pk, page])
    return reverse(f"characters:{page}", args=[character.pk])


def tap(client, character, page, form, data=None, **fields):
    posted = {"form": form, "operation": uuid4(), **(data or {}), **fields}
    return client.post(address(character, page), posted, follow=True)


def words(response):
    return " ".join(unescape(strip_tags(response.text.replace("</t", " </t"))).split())


def read(client, character, page, query=None, **more):
    return words(client.get(address(character, page), {**(query or {}), **more}))


def alerts(response):
    return unescape(" ".join(re.findall(r'role="alert">([^<]*)', response.text)))


def award(client, character, **amounts):
    return tap(client, character, "ledger", "award", **{"reason": "Saved the ship", **amounts})
