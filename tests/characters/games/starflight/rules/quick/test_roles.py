import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.games.starflight.rules.quick.roles import suited_species
from characters.rules.differences import changed_choices
from characters.rules.files import character_file
from characters.rules.files.character_file import UnreadableFileError
from tests.characters.games.starflight.rules.drafts import blank, house, house_species, lisa, stats

COOK = {"key": "cook", "name": "Cook"}


def test_the_built_in_roles_are_ours_and_pass_the_checks_on_a_gms():
    roles = STARFLIGHT.rulebook({}).catalogue.roles
    assert STARFLIGHT.rulebook(house(roles=[role.model_dump() for role in roles])).catalogue.roles == roles
    assert {role.origin for role in roles} == {"house"}


def test_a_role_shows_in_the_summary_and_the_history_and_moves_no_figure():
    assert STARFLIGHT.evaluate(lisa(role="doctor")).summary == "Human · Doctor · hero level 30"
    assert changed_choices(STARFLIGHT, lisa(), lisa(role="doctor")) == [("Role", "", "Doctor")]
    assert stats(lisa(role="doctor")) == stats(lisa())


@pytest.mark.parametrize("field", ["disciplines", "attributes", "skills", "talents", "complications", "kit"])
def test_a_role_may_name_only_what_exists(field):
    with pytest.raises(UnreadableFileError, match=f"{field}( names “soup”|.0: Input should be)"):
        blank(house(roles=[COOK | {field: ["soup"]}]))


def test_a_role_may_not_name_a_thing_twice_and_a_build_needs_a_known_role():
    with pytest.raises(UnreadableFileError, match="kit names “pda” twice"):
        blank(house(roles=[COOK | {"kit": ["pda", "pda"]}]))
    with pytest.raises(UnreadableFileError, match=r"no role “docter”\. Did you mean “doctor”"):
        blank(role="docter")


def test_a_file_carries_its_house_role_with_what_that_names_and_other_rules_drop_it():
    rules = house(
        roles=[COOK | {"kit": ["ladle"], "talents": ["palate"]}, {"key": "spy", "name": "Spy"}],
        equipment=[{"key": "ladle", "name": "Ladle"}],
        traits=[{"key": "palate", "name": "Palate", "minimum": 1, "maximum": 9}],
    )
    draft = character_file.read(character_file.write(STARFLIGHT, blank(rules, role="cook"))).draft
    assert draft.role.kit == ("ladle",)
    assert "spy" not in draft.rulebook.catalogue.roles_by_key
    STARFLIGHT.adopt(draft, STARFLIGHT.rulebook({}))
    assert draft.role is None


@pytest.mark.parametrize(
    ("role", "suited"),
    [
        ("doctor", {"elowan", "spemin"}),
        ("engineer", {"veloxi", "android"}),
        ("captain", {"human", "thrynn", "elowan"}),
        ("soldier", {"veloxi", "android"}),
    ],
)
def test_a_species_suits_a_role_by_its_figures(role, suited):
    healer = house_species(disciplines={"medicine": {"average": 60}})
    draft = blank(house(species=[healer]), role=role)
    assert suited_species(draft.rulebook, draft.role) == suited
