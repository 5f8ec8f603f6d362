import pytest

from characters.rules.amounts import parse_amount


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("3.64", "3.64"),
        (" 3,6 ", "3.60"),
        (".5", "0.50"),
        ("7.", "7.00"),
        ("1500", "1500.00"),
        ("0.500", "0.50"),
    ],
)
def test_an_amount_is_read_with_either_separator_to_two_decimals(text, amount):
    assert str(parse_amount(text)) == amount


@pytest.mark.parametrize("text", ["", ".", "-1", "1e3", "NaN", "1.000,50", "1 000", "3 MU", "٣"])
def test_anything_but_digits_and_one_separator_is_refused(text):
    with pytest.raises(ValueError, match="is not an amount"):
        parse_amount(text)


@pytest.mark.parametrize("text", ["1,500", "1.500"])
def test_what_could_be_a_thousands_separator_is_not_guessed_at(text):
    with pytest.raises(ValueError, match="could mean 1500"):
        parse_amount(text)


def test_a_third_decimal_is_refused_rather_than_rounded():
    with pytest.raises(ValueError, match="at most two decimals"):
        parse_amount("0.125")
