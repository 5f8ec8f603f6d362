from django import template

from characters import drawings
from characters.faces import Face
from characters.models import Character
from characters.rules.faces import Drawing

register = template.Library()


@register.filter
def face(character: Character | None) -> Face | None:
    """For a line of a log. Fetch the character with its `head` and `in_play`."""
    return Face.of(character) if character and not character.deleted_at else None


@register.filter
def typical_face(drawing: Drawing) -> Face:
    return Face(drawings.address(drawing, drawings.TYPICAL.get(drawing.key, 0)))
