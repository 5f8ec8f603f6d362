"""What the record sheet shows, and on how many pages."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from characters.printing.record_sheet import Paper, as_pdf
from tests.characters.printing.printouts import (
    EMPTY,
    LISA,
    PAPER_SIZES,
    VELOXI,
    case,
    case_pdf,
    expected_stats,
    portrait,
    printout,
)
from tests.pdf_tools import page_size, page_texts

both_papers = pytest.mark.parametrize("paper", list(Paper))
both_styles = pytest.mark.parametrize("name", [LISA, VELOXI])
PLAIN = ("hp", "nhp", "si", "hd", "thd", "fhd", "initiative")
SIGNED = ("mab", "rab", "fortitude", "reflex", "willpower")
STAND_INS = {"durability": "Durability", "learning_rate": "Learning Rate"}
MARKUP = '<b>x</b><img src="a"> &amp; {{ 7 }} "q" </p><!--'


def twelve(stats):
    return " ".join([*(str(stats[key]) for key in PLAIN), *(f"{stats[key]:+d}" for key in SIGNED)])


def figures(stats, kind):
    return {key.partition(".")[2]: value for key, value in stats.items() if key.startswith(f"{kind}.")}


@both_papers
@both_styles
def test_two_pages_hold_every_figure_beside_its_name(name, paper):
    pdf, stats = case_pdf(name, paper), expected_stats(name)
    front, back = page_texts(pdf)

    assert page_size(pdf) == PAPER_SIZES[paper]
    assert twelve(stats) in front
    for group, score in figures(stats, "score").items():
        maximum = f" MAX {most}" if (most := stats.get(f"training_max.{group}")) else ""
        assert f"{group.title()}{maximum} {score} {stats[f'modifier.{group}']:+d}" in front
    for skill, check in figures(stats, "check").items():
        if skill in STAND_INS:
            assert f"{check:+d} {STAND_INS[skill]}" in front
            continue
        label = skill.replace("-", "[- ]")
        assert re.search(rf"{label} (\d+ )?{re.escape(f'{check:+d}')}\b", front, re.IGNORECASE), skill
    assert f"{stats['money']} MU" in back


@pytest.mark.parametrize("name", ["android", "elowan-deficit", "lisa-child", "lisa-venerable"])
def test_other_species_and_ages_print_their_own_figures(name):
    front, _ = page_texts(case_pdf(name))
    assert twelve(expected_stats(name)) in front


def test_the_front_has_what_play_needs_and_the_back_has_the_rest():
    front, back = page_texts(case_pdf())
    assert re.search(
        r"WEAPONS AND ARMOR.* Sonic Gun \+11 ranged, 40 non-lethal.* Creed Do no harm -15 ", front
    )
    assert "ARMOR NOW, OF 50 SHIELD NOW, OF 100" in front
    assert back.startswith("Lisa Freeman DESCRIPTION")
    for words in ("Human Female 29 Adult", "1.9 m 80 kg", "pierced ears", "Vita Kit 3 1.20 3.60", "2 of 2"):
        assert words in back


def test_the_starflight_style_has_stand_in_checks_in_place_of_attributes():
    front, _ = page_texts(case_pdf(VELOXI))
    assert "ANY PHYSICAL SKILL" in front
    assert "Finesse" not in front


@both_papers
@both_styles
def test_the_front_has_room_for_a_campaigns_header_and_more_traits(name, paper):
    content = case(name)
    house = [{"key": f"quirk-{n}", "name": f"Quirk {n}", "minimum": -5, "maximum": 5} for n in range(4)]
    content["rules"]["house"] = {"traits": house}
    content["build"]["traits"] += [{"trait": f"quirk-{n}", "points": 5 if n % 2 else -5} for n in range(4)]
    facts = (("Revision", "14"), ("Campaign", "Voyage of the Abylwyvern"), ("Approval", "Awaiting review"))
    pdf = as_pdf(printout(content, player="ann", facts=facts, portrait=portrait()), paper)

    _, back = page_texts(pdf)
    assert back.startswith(f"{content['name']} DESCRIPTION")
    assert len(PdfReader(BytesIO(pdf)).pages[1].images) == 1


def test_a_crowded_front_keeps_weapons_and_traits_and_its_skills_share_the_backs_page():
    content = case()
    content["build"]["equipment"] = [{"name": f"Knife {n}", "kind": "weapon"} for n in range(11)]
    front, back = page_texts(as_pdf(printout(content), Paper.LETTER))
    assert re.search("Knife 10 .* Temper -5", front)
    assert re.search("Intellect 71.* DESCRIPTION", back)


def test_an_empty_draft_prints_with_what_to_fix():
    front, back = page_texts(as_pdf(printout(EMPTY), Paper.LETTER))
    assert "Unnamed character" in front
    assert "Not legal yet" in front
    assert re.search("TO FIX BEFORE PLAY .*species", back)
    assert "None" not in front + back


def test_markup_in_text_stays_text():
    content = case() | {"name": MARKUP}
    content["profile"] = dict.fromkeys(("billet", "marks", "history", "personality", "notes"), MARKUP)
    content["build"]["traits"][0]["note"] = MARKUP
    content["build"]["equipment"][1]["name"] = MARKUP
    character = printout(content)

    front, back = page_texts(as_pdf(character, Paper.A4))
    assert front.count(MARKUP) == 3  # name, billet and trait note
    assert back.count(MARKUP) == 6  # running head, item and four passages
    page = character.document().as_html(Paper.A4)
    assert "&lt;b&gt;x&lt;/b&gt;" in page
    assert "<b>" not in page
    assert '"q"' not in page


@pytest.mark.parametrize(
    ("name", "filename"),
    [
        ("Lisa Freeman", "lisa-freeman-record-sheet.pdf"),
        ('../"a"\\b', "ab-record-sheet.pdf"),
        ("", "record-sheet.pdf"),
        ("𠀀" * 120, "𠀀" * 50 + "-record-sheet.pdf"),
    ],
)
def test_the_file_name_is_safe_to_save(name, filename):
    assert printout(EMPTY | {"name": name}).filename == filename
