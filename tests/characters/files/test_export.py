"""Exporting, and copying as text."""

from html import unescape

import pytest
from django.urls import reverse
from markdown_it import MarkdownIt

from campaigns.models import MemberRole, Membership
from campaigns.review import gm_notes
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.files import text
from characters.rules.game import StatBlockSection
from characters.services import revisions
from tests.characters.files.transfers import export

MARKUP = r"**a** _b_ `c` [d](http://e) <i>f</i> ~~g~~ &amp; \ [b]h[/b] ![j](k)"


@pytest.fixture
def cast(lisa, ann, stranger, django_user_model):
    """Lisa is in a campaign, with a note for each audience."""
    gm, mate = (django_user_model.objects.create_user(name) for name in ("gm", "mate"))
    campaign = setup.create(gm, lisa.game, "Arth")
    Membership.objects.create(campaign=campaign, user=mate, role=MemberRole.PLAYER)
    roster.bring_in(Membership.objects.create(campaign=campaign, user=ann, role=MemberRole.PLAYER), lisa)
    with revisions.editing(lisa, ann) as edit:
        edit.draft.profile.notes, edit.draft.profile.private_notes = "CREWWORD", "OWNERWORD"
        edit.commit()
    gm_notes.save(lisa.seat, "", "GMWORD")
    return {"owner": ann, "gm": gm, "mate": mate, "stranger": stranger}


def text_page(client, character):
    return client.get(reverse("characters:text", args=[character.pk]))


def notes_in(response):
    assert response.status_code == 200
    return [word for word in ("CREWWORD", "OWNERWORD", "GMWORD") if word in response.text]


@pytest.mark.parametrize(
    ("who", "notes"),
    [("mate", ["CREWWORD"]), ("owner", ["CREWWORD", "OWNERWORD"]), ("gm", ["CREWWORD", "OWNERWORD"])],
)
def test_a_file_holds_the_notes_its_reader_may_see_and_text_holds_none(client, lisa, cast, who, notes):
    client.force_login(cast[who])
    assert notes_in(export(client, lisa)) == notes
    assert notes_in(text_page(client, lisa)) == []


def test_a_stranger_gets_neither(client, lisa, cast):
    client.force_login(cast["stranger"])
    assert (export(client, lisa).status_code, text_page(client, lisa).status_code) == (404, 404)


def test_a_crewmates_menu_has_only_what_they_may_do(client, lisa, cast):
    client.force_login(cast["mate"])
    menu = client.get(lisa.get_absolute_url()).text.partition('id="more-menu"')[2].partition("</form>")[0]
    assert "Export a file" in menu
    assert "Copy as text" in menu
    assert (menu.count("<a "), menu.count("<button")) == (3, 0)  # and Print


@pytest.mark.parametrize(
    ("name", "ending"),
    [("", '"character.json"'), ('../"Doc"; x', '"doc-x.json"'), ("Łucja", "''%C5%82ucja.json")],
)
def test_any_name_gives_a_working_file_name(ann_client, ann, blank, name, ending):
    with revisions.editing(blank, ann) as edit:
        edit.draft.name = name
        edit.commit()
    assert export(ann_client, blank)["Content-Disposition"].endswith(ending)


def test_the_stat_block_has_figures_trained_skills_traits_and_gear(ann_client, lisa):
    plain = text_page(ann_client, lisa).context["texts"]["Plain text"]
    assert plain.startswith("Lisa Freeman\nHuman")
    for part in (
        "SI 250, HD 55, THD 55, FHD 49",
        "Command 90 (+9)",
        "Creed -15 (Do no harm)",
        "Vita Kit × 3",
    ):
        assert part in plain
    assert "Vehicle Piloting +66" in plain  # 60 points, and a tenth of Navigation 60
    assert plain.endswith("Money 3.64 MU")
    trained = [points for points in lisa.draft().build.skills.values() if points]
    assert plain.partition("Skill checks: ")[2].partition("\n")[0].count("+") == len(trained)


def test_a_users_markdown_stays_text():
    written = text.MARKDOWN.write(MARKUP, "1. x", [StatBlockSection("Gear", [(MARKUP, MARKUP)])])
    assert unescape(MarkdownIt().enable("strikethrough").render(written)) == (
        f"<p><strong>{MARKUP}</strong><br />\n<em>1. x</em><br />\n"
        f"<strong>Gear:</strong> {MARKUP} {MARKUP}</p>\n"
    )
    assert "@everyone" not in text.MARKDOWN.write("@everyone", "", [])


def test_a_users_bbcode_stays_text():
    written = text.BBCODE.write("[/b]", "[img]", [StatBlockSection("Gear", [("[url]", "[hr]")])])
    assert written == "[b]［/b］[/b]\n[i]［img］[/i]\n[b]Gear:[/b] ［url］ ［hr］"
