from django import template
from django.utils.safestring import SafeString

from characters.web.markdown import markdown_as_html, plain_as_html

register = template.Library()


@register.filter
def prose(text: str, is_markdown: bool) -> SafeString:
    return markdown_as_html(text) if is_markdown else plain_as_html(text)
