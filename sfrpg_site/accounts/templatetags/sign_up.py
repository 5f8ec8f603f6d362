from django import template

from sfrpg_site.accounts import sign_up

register = template.Library()
register.simple_tag(sign_up.is_open, name="sign_up_is_open")
