"""Every route, by every kind of visitor."""

import pytest
from django.urls import URLResolver, get_resolver, reverse

from characters import writing

OPEN = {
    "home",
    "accounts:sign-in",
    "accounts:sign-up",
    "accounts:sign-out",
    "characters:rules",
    "characters:game-rules",
}


def routes(patterns=None, prefix="", arguments=()):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        names = (*arguments, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.namespace}:" if pattern.namespace else prefix
            yield from routes(pattern.url_patterns, inner, names)
        else:
            yield f"{prefix}{pattern.name}", names


@pytest.mark.parametrize(("name", "arguments"), list(routes()))
def test_a_character_is_private_to_its_owner(client, ann, stranger, lisa, name, arguments):
    with writing.editing(lisa, ann) as edit:
        edit.set_portrait(b"jpeg")
        edit.commit()
    values = {"character_id": lisa.pk, "portrait_id": lisa.working.portrait_id, "number": 1}
    values |= {"step": "skills", "paper": "a4", "game_key": "starflight"}
    url = reverse(name, kwargs={argument: values[argument] for argument in arguments})
    if name not in OPEN:
        assert client.get(url).url.startswith(reverse("accounts:sign-in"))
        assert client.post(url, headers={"HX-Request": "true"}).status_code == 401
    client.force_login(stranger)
    replies = [client.get(url), client.post(url)]
    assert all(str(lisa.pk) not in reply.text for reply in replies)
    if "character_id" in arguments:
        assert {reply.status_code for reply in replies} - {405} == {404}
