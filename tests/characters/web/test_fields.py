import pytest
from django.forms import ValidationError

from characters.games.sith_war.rules.entries import AWARD_KINDS
from characters.rules.statement import Movement
from characters.web.fields import AmountField, LossField, WholeCellField, WholeField
from tests.builder_tab import Tab, stored
from tests.characters.play.actions import read

WHOLE, LOSS, AMOUNT = WholeField(10**7, -(10**7)), LossField(999), AmountField()


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        *((WHOLE, text, "40000") for text in ("40,000", "40 000", "40\u202f000", "40'000", "+40,000")),
        *((WHOLE, text, "-1250000") for text in ("-1,250,000", "\N{MINUS SIGN}1.250.000")),
        (WHOLE, "1,500", "1500"),
        *((LOSS, text, "15") for text in ("15", "-15", "\N{EN DASH}15", "- 15")),
        *((AMOUNT, text, "40000.00") for text in ("40,000", "40,000.00", "40.000,00", "40 000", "+40000.00")),
        (AMOUNT, "1,000,000", "1000000.00"),
        (AMOUNT, "3,64", "3.64"),
    ],
)
def test_a_number_can_be_typed_as_it_is_printed(field, text, value):
    assert str(field.clean(text)) == value


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        (WHOLE, "1.500", "thousands or decimals"),
        (WHOLE, "4,00", "whole number"),
        (WHOLE, "1,000.5", "whole number"),
        (WholeCellField(9999), "2,000", "thousands or decimals"),
        (LOSS, "--15", "whole number"),
        (AMOUNT, "1,500", "could mean 1500"),
        (AMOUNT, "40.000", "could mean 40000"),
        (AMOUNT, "1,000,50", "not an amount"),
        (AMOUNT, "-3", "Use 0 or more"),
    ],
)
def test_a_doubtful_number_gets_a_message(field, text, message):
    with pytest.raises(ValidationError, match=message):
        field.clean(text)


@pytest.mark.parametrize("situation", [{"penalty": "-15"}, {"penalty": "15"}, {"bonus": "-15"}])
def test_a_penalty_lowers_a_check_however_it_is_typed(ann_client, lisa, situation):
    assert "Situation -15" in read(ann_client, lisa, "play", {"check": "security", **situation})


def test_measures_are_stored_in_metres_and_kilograms(ann_client, lisa):
    tab = Tab(ann_client, lisa, "description").post(
        {"profile.height_m": "181", "profile.weight_kg": "154 lb"}
    )
    profile = stored(lisa).profile
    assert (str(profile.height_m), str(profile.weight_kg)) == ("1.81", "69.85")
    assert "That is 1.81 m." in tab.html


@pytest.mark.parametrize(("amount", "label"), [(1, "Force Point"), (-1, "Force Point"), (2, "Force Points")])
def test_one_of_anything_is_singular(amount, label):
    assert Movement(AWARD_KINDS[1], amount, 3).label == label
