import segno
from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def qr_code(address: str) -> SafeString:
    """Dark on white in both themes, because not every camera reads the reverse."""
    code = segno.make_qr(address)
    return SafeString(
        code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="The link as a QR code")
    )
