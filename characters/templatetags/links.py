from uuid import UUID

import segno
from django import template
from django.urls import reverse
from django.utils.safestring import SafeString

from characters.rules.findings import Finding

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
