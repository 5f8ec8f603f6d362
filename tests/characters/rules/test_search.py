import pytest

from characters.rules.search import has_words, name_order


@pytest.mark.parametrize(
    ("text", "search"),
    [
        ("Élodie Marchand", "elodie"),
        ("Elodie Marchand", "MARCH élo"),
        ("Søren Łukasz", "soren lukasz"),
        ("Straße", "STRASSE"),
        ("D'Arcy", "d\N{RIGHT SINGLE QUOTATION MARK}arcy"),
        ("Ольга", "ольга"),
        ("双子座", "子"),
    ],
)
def test_case_accents_and_order_do_not_matter(text, search):
    assert has_words(text, search, literally=True)
    assert not has_words(text, f"{search} xyzzy")


def test_everyday_words_find_rules_and_not_names():
    assert has_words("Negotiate", "a trade check")
    assert has_words("Laser Pistol", "pistols")
    assert not has_words("Negotiator Bo", "trade", literally=True)
    assert not has_words("Negotiate", "check")
    assert not has_words("Ballistic Mesh", "gun")


def test_names_sort_as_a_person_would():
    names = [
        "7 of 9",
        "12",
        "abel",
        "“Doc”",
        "Ed",
        "Élodie",
        "Eve",
        "Guard",
        "guard 2",
        "Guard 10",
        "Øyvind",
        "Zed",
    ]
    assert sorted({*names}, key=name_order) == names
