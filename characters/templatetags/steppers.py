from django import template

from characters.builder.controls import Control

register = template.Library()


@register.inclusion_tag("characters/builder/_stepper.html")
def stepper(control: Control) -> dict[str, object]:
    stride, least, most = control.bounds
    return {"control": control, "stride": stride, "least": least, "most": most}
