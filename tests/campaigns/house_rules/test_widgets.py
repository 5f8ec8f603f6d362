from django import forms
from django.test.html import parse_html

from campaigns.house_rules.widgets import Menu, MenuOptions

NAMES = {"": "—", 6: "Six", 'a"b': "<b>Bold</b> & co"}


def test_a_menu_is_rendered_as_djangos_own_is():
    menu, attributes = Menu(MenuOptions(NAMES)), {"id": "id_die", "aria-invalid": "true"}
    for value in (6, 'a"b', "", "unknown"):
        theirs = forms.Select(choices=NAMES).render("die", value, attributes)
        assert parse_html(menu.render("die", value, attributes)) == parse_html(theirs)
