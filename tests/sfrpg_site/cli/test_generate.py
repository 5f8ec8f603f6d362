"""`sfrpg generate`."""

import json

import pytest

from sfrpg_site.cli import main
from tests.sfrpg_site.cli.test_check import sfrpg


def test_it_writes_the_legal_character_asked_for(tmp_path, capsys):
    output = tmp_path / "out.json"
    options = "--system starflight --species thrynn --role pirate --life-stage old-aged --hero-points 0 --npc"
    assert main(["generate", "-o", str(output), *options.split()]) == 0
    content = json.loads(output.read_text(encoding="utf-8"))
    assert f"{content['name']} (NPC · Thrynn · Pirate · Old-Aged)" in capsys.readouterr().out
    assert main(["check", str(output)]) == 0


def test_the_seed_that_it_prints_makes_the_same_file_in_another_process_with_no_data_folder(tmp_path):
    first = sfrpg(tmp_path, "generate", "-o", "a.json", PYTHONHASHSEED="1", PYTHONPROFILEIMPORTTIME="1")
    assert "pydantic" in first.stderr
    assert "django" not in first.stderr
    sfrpg(tmp_path, "generate", "-o", "b.json", "--seed", first.stdout.split()[-1], PYTHONHASHSEED="2")
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.json", "b.json"]


def test_it_says_when_it_has_replaced_the_file_named(tmp_path, capsys):
    output = tmp_path / "out.json"
    output.write_text("old")
    assert main(["generate", "-o", str(output), "--seed", "0"]) == 0
    assert "replaced" in capsys.readouterr().out
    assert main(["check", str(output)]) == 0


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--role cook", "Choose from captain, science-officer"),
        ("--species android --life-stage child", "always an Adult"),
        ("--hero-points -5", "from 0 to 99,999"),
    ],
)
def test_a_refusal_gives_the_reason_and_leaves_the_file_alone(tmp_path, capsys, options, reason):
    output = tmp_path / "out.json"
    output.write_text("old")
    assert main(["generate", "-o", str(output), *options.split()]) == 2
    assert reason in capsys.readouterr().err
    assert output.read_text() == "old"


def test_a_place_that_cannot_be_written_is_named(tmp_path, capsys):
    output = tmp_path / "nowhere" / "out.json"
    assert main(["generate", "-o", str(output)]) == 2
    assert f"{output}: Cannot write it: No such file" in capsys.readouterr().err
