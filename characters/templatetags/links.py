from uuid import UUID

import segno
from django import template
from django.template.defaulttags import querystring
from django.urls import reverse
from django.utils.safestring import SafeString

from characters.rules.findings import Finding
from characters.web.paging import POLL_PARAMETERS

register = template.Library()


@register.filter
def qr_code(address: str) -> SafeString:
    """Dark on white in both themes, because not every camera reads the reverse."""
    code = segno.make_qr(address)
    return SafeString(
        code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="The link as a QR code")
    )


@register.filter
def remedy_url(finding: Finding, character_id: UUID) -> str:
    if finding.is_about_ledger:
        return reverse("characters:ledger", args=[character_id])
    return f"{reverse('characters:step', args=[character_id, finding.step])}#{finding.field}"


@register.simple_tag(takes_context=True)
def page_url(context: template.Context, parameter: str, number: int) -> str:
    """`{% querystring %}`, for a parameter whose name is a variable."""
    return querystring(context, None, **{parameter or "page": number}, **dict.fromkeys(POLL_PARAMETERS))
