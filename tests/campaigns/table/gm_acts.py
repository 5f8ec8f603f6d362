"""What a GM does at the table and after it, through the pages."""

from urllib.parse import parse_qsl
from uuid import uuid4

from characters.rules.ledger import CounterChange, Retirement
from characters.services import ledger as ledger_service
from tests.builder_tab import FormReader
from tests.campaigns.acts import in_play, url


def tap(client, campaign, character=None, query="", roll="", **values):
    """With `roll`, a check's key, it presses Roll or Secret under the question in `query`."""
    posted = {"operation": uuid4(), **values}
    if "table_roll" in values:
        return client.post(url("roll-for-table", campaign), posted)
    if roll:
        button = "secret_roll" if posted.pop("secret", "") else "roll"
        posted |= {**dict(parse_qsl(query)), "check": roll, button: character.pk}
    elif character:
        posted["subject"] = character.pk
    return client.post(f"{url('table', campaign)}?{query}", posted)


def set_scene(client, campaign, *characters):
    enter, leave = (" ".join(str(each.pk) for each in group) for group in (characters, campaign.seats.all()))
    assert tap(client, campaign, scene="", enter=enter, leave=leave).status_code == 302


def award_form(*characters, **amounts):
    return {"form_id": uuid4(), "to": [each.pk for each in characters], "reason": "Saved Arth", **amounts}


def award(client, campaign, *characters, **amounts):
    return client.post(url("awards", campaign), award_form(*characters, **amounts))


def wrap_up_form(client, campaign):
    values = FormReader(client.get(url("wrap-up", campaign)).text).values
    return {name: value for name, value in values.items() if value == "confirm"}


def figure(character, key):
    return str(in_play(character).sheet.figures[key])


def retire(character):
    ledger_service.record(character, character.owner, "", lambda _view: Retirement(text="Retired"))


def kill(character):
    """A character with Lisa's 60 HP."""
    ledger_service.record(character, character.owner, "", lambda _view: CounterChange(losses={"hp": 60}))
