import json

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.files.character_file import UnreadableFileError, read, write
from tests.characters.games.starflight.rules.drafts import (
    blank,
    case,
    errors,
    file_of,
    house,
    house_species,
    item,
    lisa,
    load,
    specialization,
    stats,
    trait,
)

LISA = json.dumps(case("lisa-freeman") | {"name": "Łucja 李"}, indent=2, ensure_ascii=False)
GIFTED = {"key": "gifted", "name": "Gifted", "minimum": 1, "maximum": 9, "adds_to": ["reflex"]}


def refusal(data):
    with pytest.raises(UnreadableFileError) as caught:
        read(data if isinstance(data, bytes) else json.dumps(data).encode())
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_loads_however_an_editor_saved_it(encoding, newline):
    draft = read(LISA.replace("\n", newline).encode(encoding)).draft
    assert (draft.name, draft.build) == ("Łucja 李", lisa().build)


@pytest.mark.parametrize(("price", "money"), [(0.29, "29.71"), (3, "27.00"), ("1,5", "28.50")])
def test_a_price_is_read_exactly_from_a_number_or_text(price, money):
    assert stats(blank(equipment=[item(price=price)]), "money") == (money,)


def test_everything_but_the_envelope_may_be_absent_or_null():
    draft = load({"format": "sfrpg-character", "version": 1, "system": "starflight", "name": None})
    assert (draft.name, draft.build.species, draft.rulebook.options.style) == ("", None, "rpg")


def test_a_file_that_only_breaks_a_game_rule_loads():
    assert {"skill-over-cap", "hero-points-negative"} <= errors(blank(skills={"dodge": 999}, hero_points=-1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_short_anywhere_is_called_incomplete(encoding):
    data = LISA.encode(encoding)
    for length in [*range(4, 250), len(data) // 2, len(data) - 1]:
        assert "not complete" in refusal(data[:length]), length


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b'{\n"name": oops}', "line 2, column 9"),
        (b"", "empty"),
        (b"\xef\xbb\xbf", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
        (json.dumps({"adds_to": [0] * 1001}).encode(), "“adds_to” has more than 1000 entries"),
        (json.dumps(dict.fromkeys(range(1001))).encode(), "more than 1000 fields"),
        (json.dumps([{"a": [0] * 999}] * 301).encode(), "more than 300,000 values"),
        (b"[]", "not a character file"),
        (b'{"name": "A", "name": "B"}', "“name” appears twice"),
        (rb'{"\ud800": 1, "\ud800": 1}', "“?” appears twice"),
        (b"[" * 200_000, "nested too deeply"),
        (b"9" * 5000, "number that is too long"),
        (b'{"build": {"hero_points": 1e99999999}}', "number that is too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_character_file_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


def test_a_file_may_be_eight_megabytes_and_no_more():
    data = LISA.encode().ljust(8_000_000)
    assert read(data).draft.build.species == "human"
    assert "at most 8 MB" in refusal(data + b" ")


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"format": "other"}, "format", "not a character file"),
        ({"version": 2, "novelty": 1}, "version", "Upgrade"),
        ({"version": "1"}, "version", "the number 1"),
        ({"version": True}, "version", "the number 1"),
        ({"system": "chess"}, "system", "“chess” is not one of"),
        ({"system": None}, "system", "required"),
        ({"bulid": {}}, "bulid", "no such field"),
        ({"portrait": "a picture!"}, "portrait", "base64"),
        ({"build": []}, "build", "should be an object"),
        ({"profile": {"hair": "red"}}, "profile.hair", "no such field"),
        # Normalizing turns this letter into two.
        ({"name": "\u0958" * 61}, "name", "keep to 120 characters"),
    ],
)
def test_a_fault_outside_the_build_names_its_field_and_cause(fields, field, cause):
    message = refusal(file_of() | fields)
    assert message.startswith(f"{field}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("build", "field", "cause"),
    [
        ({"species": "Humen"}, "species", "no species “Humen”. Did you mean “human”?"),
        ({"traits": [trait("flying", 5)]}, "traits", "no trait “flying”"),
        ({"assigned": {"luck": 5}}, "assigned", "“luck”"),
        ({"attribute_pool": {"science": 5}}, "attribute_pool", "no Attribute “science”"),
        ({"general_pool": {"luck": 5}}, "general_pool", "“luck”"),
        ({"skills": {"dodgy": 5}}, "skills", "Did you mean “dodge”?"),
        ({"specializations": [specialization("art", 5)]}, "specializations", "no skill “art”"),
        ({"ageing": {"old-aged": {"art": 5}}}, "ageing.old-aged", "no skill “art”"),
        ({"ageing": {"child": {}}}, "ageing.child", "'middle-aged'"),
        ({"equipment": [item(key="wand")]}, "equipment", "no catalogue item “wand”"),
        ({"skils": {}}, "skils", "no such field"),
        ({"traits": {}}, "traits", "should be a list"),
        ({"traits": [{"trait": "luck"}]}, "traits.0.points", "required"),
        ({"hero_points": True}, "hero_points", "not true or false"),
        ({"hero_points": 1.5}, "hero_points", "integer"),
        ({"equipment": [item(price=0.125)]}, "equipment.0.price", "2 decimal places"),
        ({"equipment": [item(price=-1)]}, "equipment.0.price", "greater than or equal to 0"),
        ({"equipment": [item(price="1,500")]}, "equipment.0.price", "could mean 1500"),
        ({"equipment": [item(price=float("nan"))]}, "equipment.0.price", "finite"),
        ({"equipment": [item(name=" \x01")]}, "equipment.0.name", "cannot be blank"),
    ],
)
def test_a_fault_in_the_build_names_its_field_and_cause(build, field, cause):
    message = refusal(file_of(**build))
    assert message.startswith(f"build.{field}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"style": "d20"}, "rules.style: Input should be 'rpg' or 'starflight'"),
        ({"allowed_species": ["uhlek"]}, "rules: allowed_species names “uhlek”"),
        ({"allowed_equipment": ["wand"]}, "rules: allowed_equipment names “wand”"),
        (house(traits=[GIFTED, GIFTED]), "rules.house: traits has the key “gifted” twice"),
        (house(traits=[GIFTED | {"minimum": 10}]), "rules.house.traits.0: the maximum is below"),
        (house(traits=[GIFTED | {"adds_to": ["fame"]}]), "rules.house.traits.0.adds_to.0: Input should be"),
        (house(species=[house_species(android=True)]), "rules.house.species.0: an android must be synthetic"),
        (house(species=[house_species(compulsory_traits=[trait("x", 1)])]), "compulsory_traits names “x”"),
        (
            house(skills=[{"key": "a", "name": "A", "group": "art"}]),
            "rules.house.skills.0.group: Input should be",
        ),
        (house(skills=[{"key": "a", "name": "A", "group": "power", "boosts": "x"}]), "boosts names “x”"),
    ],
)
def test_a_fault_in_the_rules_names_its_field_and_cause(rules, expected):
    assert expected in refusal(file_of(rules))


@pytest.mark.parametrize(
    ("field", "limit", "content"),
    [
        ("name", 120, lambda size: file_of() | {"name": "x" * size}),
        ("profile.history", 50_000, lambda size: file_of() | {"profile": {"history": "x" * size}}),
        ("build.hero_points", 99_999, lambda size: file_of(hero_points=size)),
        ("build.skills.dodge", 999, lambda size: file_of(skills={"dodge": size})),
        ("build.traits", 60, lambda size: file_of(traits=[trait("luck", 1)] * size)),
        ("build.equipment", 200, lambda size: file_of(equipment=[item()] * size)),
        ("build.equipment.0.quantity", 999, lambda size: file_of(equipment=[item(quantity=size)])),
        ("build.equipment.0.price", 1_000_000, lambda size: file_of(equipment=[item(price=size)])),
    ],
)
def test_a_limit_is_accepted_and_one_more_is_refused_by_name(field, limit, content):
    load(content(limit))
    message = refusal(content(limit + 1))
    assert message.startswith(f"{field}: ")
    assert str(limit) in message


def test_a_long_list_of_faults_is_cut_short():
    assert refusal(file_of(skills=dict.fromkeys("abcdefgh", 1))).endswith("“e”. And 3 more.")


def test_a_written_file_carries_the_house_entries_it_uses_and_no_others():
    rules = house(traits=[GIFTED, GIFTED | {"key": "unused"}], species=[house_species()])
    data = write(STARFLIGHT, lisa(rules=rules, traits=[trait("gifted", 7)]))
    assert json.loads(data)["rules"]["house"] == {"traits": [GIFTED]}
    assert stats(read(data).draft, "reflex") == (13,)


def test_a_written_file_is_readable_utf_8_with_prices_as_text():
    text = write(STARFLIGHT, read(LISA.encode()).draft).decode("utf-8")
    assert '"name": "Łucja 李"' in text
    assert '"price": "0.40"' in text
