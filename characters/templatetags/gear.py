from collections.abc import Mapping

from django import template

from characters.rules.base import Sheet
from characters.rules.schema import Row

register = template.Library()


@register.filter
def note_on(sheet: Sheet, item: Row) -> str:
    notes: dict[str, str] = getattr(sheet.draft.profile, "gear_notes", {})
    return notes.get(item.id, "")


@register.filter
def for_item(by_id: Mapping[str, object], item: Row) -> object:
    return by_id.get(item.id)
