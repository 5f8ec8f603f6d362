"""`sfrpg pdf`."""

import json
import os
from pathlib import Path

import pytest

from sfrpg_site.cli import main
from tests.characters.printing.printouts import case
from tests.pdf_tools import page_size, page_texts
from tests.sfrpg_site.cli.processes import CHECKOUT
from tests.sfrpg_site.cli.test_check import ILLEGAL, LEGAL, MISSING, sfrpg


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.pdf"


def test_it_prints_on_letter_from_any_folder_with_no_data_folder(tmp_path, output):
    result = sfrpg(
        tmp_path, "pdf", LEGAL, "-o", output.name, DJANGO_SETTINGS_MODULE="sfrpg_site.settings.server"
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert list(tmp_path.iterdir()) == [output]
    assert page_size(output.read_bytes()) == (612, 792)
    front, back = page_texts(output.read_bytes())
    assert "60 60 250 55 55 49 5 +6 +11 +6 +6 +6" in front
    assert "3.64 MU" in back


def test_an_illegal_character_prints_with_a_warning(output, capsys):
    assert main(["pdf", ILLEGAL, "-o", str(output), "--paper", "A4"]) == 0
    assert "is not legal yet" in capsys.readouterr().err
    assert page_size(output.read_bytes()) == (595, 842)
    assert "TO FIX BEFORE PLAY" in page_texts(output.read_bytes())[1]


def test_a_letter_with_no_font_is_named(tmp_path, output, capsys):
    path = tmp_path / "odd.json"
    path.write_text(json.dumps(case() | {"name": "Lisa \u0378"}))
    assert main(["pdf", str(path), "-o", str(output)]) == 0
    assert "No installed font can draw U+0378" in capsys.readouterr().err


def test_an_unreadable_file_leaves_an_earlier_pdf_alone(output, capsys):
    output.write_text("earlier")
    assert main(["pdf", MISSING, "-o", str(output)]) == 2
    assert f"{MISSING}: Cannot read it" in capsys.readouterr().err
    assert output.read_text() == "earlier"


def test_it_will_not_print_over_the_character_file(output, capsys):
    output.write_bytes(Path(LEGAL).read_bytes())
    assert main(["pdf", str(output), "-o", str(output)]) == 2
    assert "This is the file being printed" in capsys.readouterr().err
    assert json.loads(output.read_bytes()) == case()


def test_an_output_that_cannot_be_written_is_named(output, capsys):
    assert main(["pdf", LEGAL, "-o", str(output / "a.pdf")]) == 2
    assert f"{output / 'a.pdf'}: Cannot write it: No such file" in capsys.readouterr().err


def test_without_pango_it_says_so_in_one_line_and_writes_nothing(tmp_path, output):
    (tmp_path / "weasyprint.py").write_text("print('banner'); raise OSError('cannot load library')")
    search_path = os.pathsep.join(map(str, (tmp_path, CHECKOUT)))
    result = sfrpg(tmp_path, "pdf", LEGAL, "-o", output.name, PYTHONPATH=search_path)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert line.startswith("sfrpg pdf: out.pdf: PDFs need the Pango library")
    assert not output.exists()
