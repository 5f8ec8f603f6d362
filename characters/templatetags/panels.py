from django import template
from django.utils.safestring import SafeString

from characters.models import Character
from characters.table_rules import table_rules

register = template.Library()


@register.simple_tag(takes_context=True)
def panel(context: template.Context, place: str, character: Character) -> str:
    """What the policy adds at a named place on a character's pages."""
    if not (context.template and (name := table_rules().panel(place, character))):
        return SafeString()
    with context.push(character=character):
        return context.template.engine.get_template(name).render(context)
