"""`sfrpg check`."""

import json
import subprocess

import pytest

from sfrpg_site.cli import main
from tests.characters.printing.printouts import CASES, EMPTY, case, case_pdf, expected_stats
from tests.sfrpg_site.cli.processes import CHECKOUT, COMMAND, environment

LEGAL = str(CASES / "lisa-freeman.json")
ILLEGAL = str(CASES / "illegal-skill-over-100.json")
MISSING = str(CASES / "nobody.json")


def sfrpg(folder, *arguments, **variables):
    """A real process, whose data folder would be `folder / "data"`."""
    command = [*COMMAND[:-1], *arguments]
    variables = environment(folder / "data") | variables
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("files", "code"),
    [([LEGAL, LEGAL], 0), ([ILLEGAL, LEGAL], 1), ([MISSING, ILLEGAL], 2), ([LEGAL, str(CASES)], 2)],
)
def test_the_worst_file_sets_the_exit_code(files, code):
    assert main(["check", *files]) == code


def test_people_get_the_verdict_the_figures_and_the_errors(capsys):
    main(["check", LEGAL, ILLEGAL])
    legal, illegal = capsys.readouterr().out.split(ILLEGAL)
    assert legal.startswith(f"{LEGAL}: Lisa Freeman is legal\n")
    assert "HP 60" in legal
    assert "SI 250" in legal
    assert "error:" not in legal
    assert "is not legal\n" in illegal
    assert "\n  error: " in illegal


def test_scripts_get_a_line_for_each_readable_file_in_order(capsys):
    main(["check", "--json", ILLEGAL, MISSING, LEGAL])
    out, err = capsys.readouterr()
    illegal, legal = map(json.loads, out.splitlines())
    assert (illegal["file"], illegal["legal"], legal["file"], legal["legal"]) == (ILLEGAL, False, LEGAL, True)
    assert legal["stats"].items() >= expected_stats().items()
    assert any(each["level"] == "error" and "100" in each["message"] for each in illegal["findings"])
    assert err == f"sfrpg check: {MISSING}: Cannot read it: No such file or directory.\n"


def test_a_refusal_names_the_file_the_field_and_the_cause(tmp_path, capsys):
    path = tmp_path / "typo.json"
    path.write_text(json.dumps(EMPTY | {"build": {"species": "humn"}}))
    assert main(["check", str(path)]) == 2
    message = "build.species: there is no species “humn”. Did you mean “human”?"
    assert capsys.readouterr() == ("", f"sfrpg check: {path}: {message}\n")


def test_a_record_sheet_is_checked_with_no_data_folder(tmp_path):
    (tmp_path / "lisa.pdf").write_bytes(case_pdf())
    result = sfrpg(tmp_path, "check", "--json", "lisa.pdf")
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout)["stats"].items() >= expected_stats().items()
    assert [path.name for path in tmp_path.iterdir()] == ["lisa.pdf"]


def test_a_terminal_that_lacks_a_names_letters_still_gets_the_verdict(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(case() | {"name": "Жa"}))
    result = sfrpg(tmp_path, "check", "a.json", PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    assert result.stdout.startswith("a.json: \\u0416a is legal")


def test_the_example_in_the_docs_loads(tmp_path, capsys):
    manual = (CHECKOUT / "docs/reference/character-file.md").read_text(encoding="utf-8")
    (tmp_path / "example.json").write_text(manual.partition("```json")[2].partition("```")[0])
    assert main(["check", str(tmp_path / "example.json")]) == 1
    assert "Oren Vale is not legal" in capsys.readouterr().out


def test_a_guessed_encoding_is_named_on_standard_error(tmp_path, capsys):
    path = tmp_path / "soren.json"
    path.write_bytes(json.dumps(case() | {"name": "Søren"}, ensure_ascii=False).encode("cp1252"))
    assert main(["check", str(path)]) == 0
    output = capsys.readouterr()
    assert "Søren is legal" in output.out
    assert "guessed: Windows-1252" in output.err
