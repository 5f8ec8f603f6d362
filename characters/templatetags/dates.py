from django import template

from characters.printing.dates import local_day

register = template.Library()
register.filter(local_day)
