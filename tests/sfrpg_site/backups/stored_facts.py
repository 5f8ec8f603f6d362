"""Prints as JSON what an installation holds about each character. It runs in a process of its own."""

import json

import django


def facts_of(character):
    from tests.campaigns.acts import in_play

    view, seat = in_play(character), getattr(character, "seat", None)
    return {
        "name": str(character),
        "stats": view.sheet.stats(),
        "counters": {key: each.current for key, each in view.counters.items()},
        "state": seat and seat.state,
        "approved_revision": character.in_play and character.in_play.number,
        "rolls": list(character.rolls.values_list("expression", "results", "faces", "source", "secret")),
        "checks": list(character.checks.values_list("name", "faces", "terms", "total", "outcome", "secret")),
    }


if __name__ == "__main__":
    django.setup()
    from characters.models import Character

    print(json.dumps({str(each.pk): facts_of(each) for each in Character.objects.all()}))
