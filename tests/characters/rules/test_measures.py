import pytest

from characters.rules.measures import parse_height, parse_weight

FIVE_ELEVEN = [
    "5'11\"",
    "5’11”",
    "5′ 11″",
    "5'11''",
    "5' 11",
    "5 ft 11 in",
    "5ft. 11in.",
    "5 feet, 11 inches",
    "71 in",
]


@pytest.mark.parametrize(
    ("text", "metres"),
    [
        *((text, "1.80") for text in FIVE_ELEVEN),
        *(
            (text, "1.81")
            for text in ("181 cm", "181CM", "1,81 m", "181", "1.81", "1m81", "1,805", "1810 mm")
        ),
        ("6'", "1.83"),
        ("2", "2.00"),
        (".9", "0.90"),
        ("180.5", "1.81"),
        ("181 m", "181.00"),
        ("181.00", "181.00"),
    ],
)
def test_a_height_is_read_in_any_usual_unit(text, metres):
    assert str(parse_height(text)) == metres


def test_a_giants_bare_height_is_in_metres():
    assert parse_height("30", tallest=75) == 30


@pytest.mark.parametrize(
    ("text", "kilograms"),
    [
        ("154 lb", "69.85"),
        ("154lbs.", "69.85"),
        ("11 st", "69.85"),
        ("10 st 14", None),
        ("11st 4", "71.67"),
        ("70", "70.00"),
        ("70,5 kg", "70.50"),
        ("500 g", "0.50"),
        ("2,000 lb", "907.18"),
        ("1 200 kg", "1200.00"),
        ("1,200", None),
        ("181 cm", None),
    ],
)
def test_a_weight_is_read_in_any_usual_unit(text, kilograms):
    if kilograms:
        assert str(parse_weight(text)) == kilograms
    else:
        with pytest.raises(ValueError, match=r"Type a weight|could mean 1200"):
            parse_weight(text)


@pytest.mark.parametrize("text", ["tall", "5'13\"", "70 kg", "-1.8", "181 cm 3", "1e3", "٣", "9" * 40])
def test_what_is_no_height_is_refused_with_examples(text):
    with pytest.raises(ValueError, match="Type a height such as"):
        parse_height(text)
