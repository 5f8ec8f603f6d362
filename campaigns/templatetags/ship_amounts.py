"""The ship's money and volumes, which are counted in hundredths."""

from django import template

from characters.api.ship import in_cubic_metres, in_money, in_units

register = template.Library()

register.filter("money", in_money)
register.filter("volume", in_cubic_metres)
register.filter("units", in_units)
