import json
from html import unescape
from pathlib import Path

import pytest
from django.urls import reverse
from django.utils.html import escape, strip_tags

from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.services import revisions
from characters.templatetags.formatting import formatted
from characters.web.markdown import markdown_as_html, plain_as_markdown

AWKWARD = "# 1 *star* _under_ <b>tag</b>\n1986. A year\n    indented C:\\*\\dir &amp;"
SPECIMENS = Path(__file__).parents[1] / "sfrpg_site/backups/specimens/0.1.0"


def test_it_formats_and_keeps_line_breaks():
    assert markdown_as_html("## Arth\n**a**\nb") == "<h3>Arth</h3>\n<p><strong>a</strong><br />\nb</p>\n"


@pytest.mark.parametrize(
    "text", ["<b>a</b>", "[a](javascript:b)", "[a](data:text/html,b)", "[a](//b.example)"]
)
def test_html_and_unsafe_links_stay_text(text):
    assert markdown_as_html(text) == f"<p>{escape(text)}</p>\n"


def test_a_remote_picture_is_only_a_link():
    assert markdown_as_html("![a](https://b.example)") == (
        '<p>!<a href="https://b.example" rel="nofollow noreferrer">a</a></p>\n'
    )


def test_deep_nesting_loses_no_words_and_a_reference_is_not_repeated():
    for depth in range(1, 20):
        assert all("deep" in markdown_as_html(sign * depth + "deep") for sign in ("> ", "- "))
    text = f"[a]: https://b.example/{'c' * 500}\n\n" + "[a] " * 100
    assert len(markdown_as_html(text)) < 2 * len(text)


def test_plain_text_survives_as_markdown():
    assert unescape(strip_tags(markdown_as_html(plain_as_markdown(AWKWARD)))).split() == AWKWARD.split()


@pytest.mark.parametrize("key", ["starflight", "hero", "sith-war", "starsiege"])
def test_text_stored_by_0_1_reads_as_before(key):
    stored = json.loads((SPECIMENS / f"{key}.character.json").read_text())
    model = GAMES[key].draft_model.model_fields["profile"].annotation
    profile = model.model_validate(stored["profile"] | {"history": AWKWARD})
    assert "markdown" not in profile.model_dump()
    assert (
        formatted(profile.history, profile.markdown) == f"<p>{escape(AWKWARD).replace(chr(10), '<br>')}</p>"
    )


def test_a_character_is_formatted_only_once_that_is_chosen(approved_lisa, ann, ann_client):
    with revisions.editing(approved_lisa, ann) as edit:
        edit.draft.profile.history = "Born *here*"
        edit.commit()
    digest = approved_lisa.working.build_digest
    pages = [
        reverse("characters:sheet", args=[approved_lisa.pk]),
        reverse("characters:printable", args=[approved_lisa.pk, "a4"]),
    ]
    assert all("Born *here*" in ann_client.get(page).text for page in pages)
    ticked = {"seen": '{"profile.markdown": ""}', "profile.markdown": "on"}
    ann_client.post(approved_lisa.step_url("description"), ticked)
    assert all("Born <em>here</em>" in ann_client.get(page).text for page in pages)
    approved_lisa.refresh_from_db()
    assert approved_lisa.working.build_digest == digest
    assert b'"markdown": true' in character_file.write(approved_lisa.game, approved_lisa.draft())
