"""Spreadsheets as people keep them."""

import io
import zipfile
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from django.forms import ValidationError
from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook

from campaigns.house_rules import stat_blocks
from campaigns.house_rules.spreadsheets.template import template_rows
from campaigns.web.spreadsheets import as_csv, as_xlsx
from characters.rules.house.edits import key_among
from characters.rules.installed import GAMES
from tests.campaigns.acts import url, words
from tests.campaigns.house_rules.editor import Posted, add, confirm, proposed, upload
from tests.campaigns.house_rules.sheets import built_in, gear, read

SAVED = Path(__file__).with_name("saved")
SECTIONS = [(game, key) for game in GAMES.values() for key in game.catalogue_model.sections()]


def answer(client, campaign, preview, changes):
    return client.post(url("house-confirm", campaign), Posted(preview.text).values | changes)


def refusal_of(content, section="equipment"):
    with pytest.raises(ValidationError) as refusal:
        read(built_in(section), content)
    return " ".join(refusal.value.messages)


def workbook(*cells):
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True, "default_date_format": "d.m.yy"}) as book:
        sheet = book.add_worksheet()
        for cell in (("A1", "Name"), ("B1", "Price"), ("A2", "Rope"), *cells):
            sheet.write(*cell)
    return output.getvalue()


def ods_with(rows):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(SAVED / "shop-en.ods") as old,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</table:table>", f"{rows}</table:table>".encode(), 1))
    return output.getvalue()


def repeated(rows, columns, text="x"):
    content = f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"{content}'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("kind", ["xlsx", "ods", "csv"])
def test_what_libreoffice_saved_is_read(language, kind):
    items = gear((SAVED / f"shop-{language}.{kind}").read_bytes())
    assert [(e.name, e.kind, str(e.price), e.damage, e.lethal, e.hd, e.description) for e in items] == [
        ("Épée +1", "weapon", "1200.50", 12, True, 0, 'Größer, "scharf"'),
        ("Épée -1", "weapon", "2.50", 10, False, -1, ""),
        ("Utility Knife+", "weapon", "2.50", 7, True, 0, ""),
        ("Vest", "armor", "30.00", 0, True, 2, ""),
    ]
    assert not {item.key for item in items} & set(built_in("equipment").entries)


@pytest.mark.parametrize("name", ["shop-en.xlsx", "shop-de.ods"])
def test_stat_blocks_come_from_the_sheet_that_is_chosen(gm_client, campaign, name):
    preview = upload(gm_client, campaign, (SAVED / name).read_bytes(), "stat_blocks")
    assert "Which sheet holds the stat blocks?" in words(preview)
    shop = answer(gm_client, campaign, preview, {"sheet": "0", "again": "1"})
    assert "Rows 4 to 7, with no column for HP: Fill this in" in words(shop)
    preview = answer(gm_client, campaign, shop, {"sheet": "1", "again": "1"})
    for _tap in range(2):
        assert confirm(gm_client, campaign, preview).url == url("stat-blocks", campaign)
    drunk, leech = stat_blocks.by_key(campaign).values()
    assert [(e.name, e.damage, e.lethal) for e in (*leech.attacks, *drunk.attacks)] == [
        ("Bite", 15, True),
        ("Tail", 4, True),
        ("Fist", 2, False),
    ]
    assert (leech.hp, leech.carries) == (30, ("utility-knife",))
    template = gm_client.get(url("house-template-xlsx", campaign, "stat_blocks")).content
    assert "0 new, 0 that clash, and 2 that" in words(upload(gm_client, campaign, template, "stat_blocks"))


def test_the_first_template_of_stat_blocks_has_examples(gm_client, campaign):
    template = gm_client.get(url("house-template", campaign, "stat_blocks")).content
    assert "2 new, 0 that clash" in words(upload(gm_client, campaign, template, "stat_blocks"))


def test_the_gm_says_which_column_is_which_and_sees_the_result_first(gm_client, campaign):
    preview = upload(gm_client, campaign, b"Objet,Prix,Cost\nTowel,4,9\n", "equipment")
    assert 'sheet-questions" open' in preview.text
    assert [Posted(preview.text).values[f"column-{n}"] for n in range(3)] == ["name", "", "price"]
    twice = answer(gm_client, campaign, preview, {"column-1": "price"})
    assert "Columns B and C are both Price" in words(twice)
    changed = answer(gm_client, campaign, twice, {"column-2": ""})
    assert "Price (MU) 4.00" in words(changed)
    assert "towel" not in proposed(campaign, "equipment")
    confirm(gm_client, campaign, changed)
    assert proposed(campaign, "equipment")["towel"].price == 4


def test_a_row_of_the_table_is_not_taken_for_unknown_headings():
    assert [each.name for each in gear("Objet,Genre,Prix\nAxe,Weapon,3\nVest,Armor,4")] == ["Axe", "Vest"]


def test_a_file_may_have_no_headings(gm_client, campaign):
    preview = upload(gm_client, campaign, b"Towel\nSoap\n", "equipment")
    assert "2 new" in words(answer(gm_client, campaign, preview, {"heading_row": "0", "again": "1"}))


def test_blanks_among_ticks_are_no_and_the_preview_shows_it(gm_client, campaign):
    rows = b"Name,Kind,Lethal\nAxe,weapon,x\nCosh,weapon,\nSoap,gear,\n"
    preview = upload(gm_client, campaign, rows, "equipment")
    assert 'sheet-questions" open' not in preview.text
    assert "Axe item, row 2 Kind Weapon Price (MU) 0.00 Lethal yes" in words(preview)
    assert "Cosh item, row 3 Kind Weapon Price (MU) 0.00 Lethal no" in words(preview)
    assert words(preview).count("Lethal no") == 1
    assert [e.lethal for e in gear("Name,Kind,Lethal\nA,weapon,yes\nB,weapon,")] == [True, False]
    assert [e.lethal for e in gear("Name,Kind,Lethal\nA,weapon,")] == [False]
    assert [e.lethal for e in gear("Name,Price,Lethal\nUtility Knife,0.9,\nBoarding Cutlass,3,x")] == [
        True
    ] * 2
    assert [e.lethal for e in gear("Name,Kind,Lethal\nA,weapon,nein\nB,weapon,\nC,weapon,ja")] == [
        False,
        True,
        True,
    ]


def test_names_that_differ_in_a_sign_are_different_entries_in_a_form(gm_client, campaign):
    names = ["Sword +1", "Sword -1", "Sword 1", "Sword ★1", "Utility Knife+", "Utility Knife++"]
    before = dict(proposed(campaign, "equipment"))
    for name in [*names, "Sword -1"]:
        add(gm_client, campaign, "equipment", {"name": name})
    after = proposed(campaign, "equipment")
    assert [each.name for key, each in after.items() if each != before.get(key)] == names


@pytest.mark.parametrize(
    ("stored", "typed"), [("Sword -1", "sword −1"), ("Sword +1", "Sword+1"), ("Sword 1", "Swörd-1")]
)
def test_another_spelling_finds_the_stored_key(stored, typed):
    assert key_among(typed, {"sword-1": stored}) == "sword-1"


def test_a_species_is_read_from_plain_columns():
    headings = ";".join(f"{each} avg;{each} max" for each in ("Sci", "Nav", "Eng", "Com", "Med"))
    [spemin] = read(
        built_in("species"),
        f"Race;Durability;LR;{headings};Compulsory trait;Points;Height dice;Adult\n"
        "Spemin;4;3;1;2;3;4;5;6;7;8;9;10;LUCK;−5;2W6 + 90;12",
    )
    assert (spemin.durability, spemin.learning_rate, spemin.stage_ages) == (4, 3, {"adult": 12})
    assert [str(each) for _, each in spemin.aptitudes] == ["1/2", "3/4", "5/6", "7/8", "9/10"]
    assert [(each.trait, each.points) for each in spemin.compulsory_traits] == [("luck", -5)]
    assert str(spemin.height_dice) == "2d6+90"


def test_lists_and_later_rows_are_named_in_a_cell():
    skills = read(built_in("skills"), "Skill,Discipline,Boosts\nWhittling,Finesse,Carving\nCarving,Power,")
    assert [(each.group, each.boosts) for each in skills] == [("finesse", "carving"), ("power", None)]
    [trait] = read(built_in("traits"), 'Trait,Min,Max,Adds to\nGifted,1,9,"Reflex save, money"')
    assert (trait.minimum, trait.maximum, trait.adds_to) == (1, 9, ("reflex", "money"))


@pytest.mark.parametrize(
    ("section", "content", "message"),
    [
        (
            "equipment",
            f"Name,Description\nRope,{'a' * 401}",
            "Row 2 (Rope), column B, Description: Keep to 400 characters. This has 401.",
        ),
        ("equipment", "Name,Price\nRope,3 kg", "“3 kg” is not an amount"),
        ("equipment", "Name,Damage\nRope,2.5E+00", "column B, Damage: Use a whole number"),
        ("roles", "Name,Kit\nCook,Ladle", "column B, Kit: “Ladle” is not among the equipment"),
        ("species", "Name,Compulsory trait 3\nHuman,Luck", "no column for Compulsory traits 3: Points: Fill"),
        ("equipment", "Name\n" + "\n" * 5000 + "Rope", "Row 5,002 is past the limit"),
        ("equipment", "a" * 2_000_001, "at most 2 MB"),
        ("equipment", b"PK\x03\x04 cut short", "damaged"),
        ("equipment", b"\xd0\xcf\x11\xe0", "old .xls, or has a password"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_refusal_is_in_our_words(section, content, message):
    assert message in refusal_of(content, section)


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (("B2", date(2027, 5, 2)), "column B, Price (MU): “2027-05-02” is a date"),
        (("B2", "=1/0", None, "#DIV/0!"), "“#DIV/0!” is a formula's error"),
        (("A9000", "x"), "reaches to row 9,000 and column B"),
        (("XFD5000", "x"), "A sheet may have 5,000 rows"),
        (("XFD1048576", "x"), "A sheet may have 5,000 rows"),
    ],
)
def test_a_workbooks_bad_cell_is_named(cell, message):
    assert message in refusal_of(workbook(cell))


def test_an_ods_file_cannot_grow_without_end():
    assert "A sheet may have 5,000 rows" in refusal_of(ods_with(repeated(1_000_000, 16_000)))
    assert "unpacks to over 20 MB" in refusal_of(ods_with(" " * 20_000_000))
    assert len(gear(ods_with(repeated(1_048_000, 1024, text="")))) == 4


@pytest.mark.parametrize(("game", "section"), SECTIONS, ids=lambda each: getattr(each, "key", each))
def test_every_template_holds_all_of_its_entries(game, section):
    to = built_in(section, game.catalogue_model)
    rows, entries = template_rows(to), list(to.entries.values())
    assert read(to, as_csv(rows)) == entries
    for row, entry in zip(rows[1:], entries, strict=True):
        row[-1] = entry.key
    to.entries = {}
    assert read(to, as_csv(rows)) == [entry.changed(origin="house") for entry in entries]


@pytest.mark.parametrize("route", ["house-template", "house-template-xlsx"])
def test_text_stays_text_in_a_template_and_back(gm_client, campaign, route):
    for name in ("=1+1", "+1 Sword", "007", "<r>&</r>", "{=A1}"):
        add(gm_client, campaign, "equipment", {"name": name, "description": "http://example.invalid"})
    template = gm_client.get(url(route, campaign, "equipment")).content
    assert "0 new, 0 that clash" in words(upload(gm_client, campaign, template, "equipment"))


def test_a_workbook_has_numbers_and_no_formulas():
    content = as_xlsx("Crew", [["Name", "Money"], ["=1+1", Decimal("-6.36")]])
    assert CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(
        0, load_merged_cells=False
    ).to_python()[1] == [
        "=1+1",
        -6.36,
    ]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml")


def test_the_crew_is_offered_as_a_workbook(approved_lisa, campaign, ann_client):
    content = ann_client.get(url("crew-xlsx", campaign)).content
    headings, row = (
        CalamineWorkbook.from_filelike(io.BytesIO(content))
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    assert (row[0], row[headings.index("Strength index")]) == ("Lisa Freeman", 250)
