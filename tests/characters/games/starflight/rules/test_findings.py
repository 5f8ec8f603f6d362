import ast
import re
from pathlib import Path

import pytest

import characters.games.starflight.rules
from characters.games.starflight.rules.game import STARFLIGHT
from tests.characters.games.starflight.rules.boundaries import ADVICE, ERRORS
from tests.characters.games.starflight.rules.drafts import findings, lisa

# Codes that the source puts together, with what each placeholder may stand for.
PLACEHOLDERS = {"code": ["talent", "complication"], "kind": ["armor", "shield"]}
BOUNDARIES = [
    pytest.param(level, code, inside, outside, id=f"{code}-{number}")
    for level, table in (("error", ERRORS), ("advice", ADVICE))
    for code, pairs in table.items()
    for number, (inside, outside) in enumerate(pairs, 1)
]


def found(code, granted=None, **changes):
    return [finding for finding in findings(lisa(**changes), granted) if finding.code == code]


@pytest.mark.parametrize(("level", "code", "inside", "outside"), BOUNDARIES)
def test_a_finding_appears_just_past_its_limit_and_not_at_it(level, code, inside, outside):
    assert found(code, **inside) == []
    raised = found(code, **outside)
    assert {finding.level for finding in raised} == {level}
    assert {finding.step for finding in raised} <= {step.key for step in STARFLIGHT.steps}


def spellings(node):
    if isinstance(node, ast.Constant):
        return [node.value]
    if isinstance(node, ast.FormattedValue):
        return PLACEHOLDERS[node.value.id]
    texts = [""]
    for part in node.values:
        texts = [text + ending for text in texts for ending in spellings(part)]
    return texts


CALLS = {"error": ("error", "check_claim"), "advice": ("advice",)}


@pytest.mark.parametrize(("function", "tested"), [("error", ERRORS), ("advice", ADVICE)])
def test_every_finding_code_in_the_source_has_a_boundary_test(function, tested):
    in_source = {
        code
        for path in Path(characters.games.starflight.rules.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and (name := ast.unparse(node.func).split(".")[-1]) in CALLS[function]
        for code in spellings(node.args[name == "check_claim"])
    }
    assert in_source == {code for code, pairs in tested.items() if pairs}


def test_advice_leaves_a_build_legal_and_only_unreviewed_points_need_consent():
    sheet = STARFLIGHT.evaluate(lisa(life_stage="child"))
    assert {finding.code: finding.needs_consent for finding in sheet.findings} == {
        "hero-points-unreviewed": True,
        "pc-under-adult": False,
    }
    assert sheet.legal


def test_a_finding_points_at_the_field_that_fixes_it():
    [finding] = found("skill-over-cap", skills={"inspire": 101})
    assert (finding.step, finding.field) == ("skills", "skills.inspire")
    assert "Inspire is 101" in finding.message


@pytest.mark.parametrize("code", [code for code, pairs in ERRORS.items() if pairs])
def test_every_error_says_what_to_do(code):
    for finding in found(code, **ERRORS[code][0][1]):
        assert finding.detail or re.search(r"(^|\. )(Choose|Give|Keep|Place|Take) ", finding.message)
