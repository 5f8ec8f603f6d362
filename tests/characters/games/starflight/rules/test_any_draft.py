"""Whatever the models accept must evaluate, however senseless."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.files import character_file
from characters.rules.limits import Limits
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import file_of, house_species, load, seeded

GROUPS = list(oracle.SKILLS)
SKILLS = [skill for skills in oracle.skills_by_group("rpg").values() for skill in skills]
NAMES = ["x", "Żółć Ἀθηνᾶ 李 🚀", "W" * 120, ' "{}\\\t<b>\x00', "e\u0301"]


class Senseless(Random):
    """Hypothesis supplies only the seed: drawing each of some 300 values through it is too slow."""

    def number(self, low=-999, high=999):
        return self.choice([low, high, max(low, 0), self.randint(low, high), self.randint(max(low, -9), 30)])

    def flag(self):
        return self.random() < 0.5

    def some(self, values):
        return self.sample(list(values), self.randint(0, min(len(values), 12)))

    def numbers(self, keys, limit=999):
        return {key: self.number(-limit, limit) for key in self.some(keys)}

    def sparse(self, **fields):
        return {name: value for name, value in fields.items() if self.random() < 0.8}

    def species(self, key):
        synthetic = self.flag()
        averages = {group: self.choice([0, 10, 999]) for group in oracle.DISCIPLINES[1:]}
        return house_species(
            key,
            durability=self.number(0, 30),
            learning_rate=self.number(0, 30),
            disciplines={group: {"average": value, "maximum": 999} for group, value in averages.items()},
            synthetic=synthetic,
            android=synthetic and self.flag(),
            **self.sparse(
                compulsory_traits=[{"trait": "odd", "points": self.number()}],
                lifespan_dice={"count": 100, "sides": 2, "bonus": self.number()},
                base_hd=self.number(0),
            ),
        )

    def rules(self):
        low, high = sorted([self.number(), self.number()])
        effects = self.some(["money", "reflex", "training_max.science"])
        # Moving skills may leave Power with none, or take Security out of the style.
        skills = [
            {"key": key, "name": self.choice(NAMES), "group": self.choice(GROUPS)}
            | self.sparse(boosts=self.choice([key, "dodge", "melee_damage"]), starflight_group="science")
            for key in ["odd", "security", *(SKILLS[:3] if self.flag() else [])]
        ]
        house = {
            "species": [self.species("odd"), self.species("thrynn")],
            "skills": skills,
            "traits": [{"key": "odd", "name": "Odd", "minimum": low, "maximum": high, "adds_to": effects}],
            "equipment": [{"key": "odd", "name": "Odd", "price": "1000000"}],
        }
        return {"house": house} | self.sparse(
            style=self.choice(["rpg", "starflight"]),
            d10x10=self.choice(["0-90", "10-100"]),
            free_outfit=self.flag(),
            allowed_species=self.some(["odd", "human"]),
            allowed_life_stages=self.some(oracle.STAGES),
            allowed_equipment=self.some(["odd", "pda"]),
        )

    def item(self):
        return {"name": self.choice(NAMES)} | self.sparse(
            id=self.choice(["", "1", "a"]),
            key=self.choice(["odd", "pda"]),
            kind=self.choice(["weapon", "armor", "shield", "outfit", "gear"]),
            price=self.choice([0, -0.0, "0.01", 1_000_000]),
            quantity=self.number(1),
            equipped=self.flag(),
            hd=self.number(),
            **{name: self.number(0, 9999) for name in ("damage", "ahp", "shp")},
        )

    def file(self):
        skills = [*SKILLS, "odd", "security"]
        build = self.sparse(
            kind=self.choice(["pc", "npc"]),
            species=self.choice([*oracle.SPECIES, "odd", "odd"]),
            hero_points=self.number(-99_999, 99_999),
            traits=[
                {"trait": key, "points": self.number()} | self.sparse(involuntary=self.flag(), note="x")
                for key in self.some(["odd", "wealth", "health", "phobic", "empathic-sense"] * 2)
            ],
            discipline_method=self.choice(["rolled", "average"]),
            rolls={
                purpose: [self.number() for _ in range(self.choice([0, 3, 6, 20]))]
                for purpose in self.some(["disciplines", "physical", "mental"])
            },
            assigned=self.numbers(GROUPS, 99_999),
            attribute_pool=self.numbers(oracle.PHYSICAL + oracle.MENTAL, 99_999),
            general_pool=self.numbers(GROUPS, 99_999),
            skills=self.numbers(skills),
            specializations=[
                {"skill": key, "name": self.choice(NAMES)}
                | self.sparse(points=self.number(), ageing=self.numbers(oracle.LATE))
                for key in self.some(skills)
            ],
            life_stage=self.choice(oracle.STAGES),
            ageing={stage: self.numbers(skills) for stage in self.some(oracle.LATE)},
            equipment=[self.item() for _ in range(self.randint(0, 5))],
        )
        profile = self.sparse(age=self.number(0), height_m=self.choice([-0.0, 1.9]), history="a\r\nb\x07")
        return file_of(self.rules(), **build) | self.sparse(name=self.choice(NAMES), profile=profile)


any_file = st.integers(0, 2**32).map(lambda seed: Senseless(seed).file())


@seeded(200)
@given(any_file, st.none() | st.integers(0, 1000))
def test_any_draft_gives_figures_findings_choices_and_dice(content, granted):
    draft = load(content)
    sheet = STARFLIGHT.evaluate(draft, Limits(hero_points=granted))
    assert {finding.step for finding in sheet.findings} <= {step.key for step in STARFLIGHT.steps}
    assert all(finding.message and finding.field for finding in sheet.findings)
    assert all(each.value == sum(term.value for term in each.terms) for each in sheet.figures.values())
    assert len(sheet.derived) == (12 if "species" in content["build"] else 0)
    keys = [choice.key for choice in STARFLIGHT.choices(draft)]
    assert len(keys) == len(set(keys))
    for request in STARFLIGHT.dice(draft):
        assert request.dice.total(request.dice.throw(Random(0))) in request.dice.totals


@seeded(100)
@given(any_file)
def test_any_draft_survives_being_written_and_read(content):
    draft = load(content)
    again = character_file.read(character_file.write(STARFLIGHT, draft)).draft
    assert (again.name, again.profile, again.build) == (draft.name, draft.profile, draft.build)
    assert again.rulebook.options == draft.rulebook.options
    before, after = STARFLIGHT.evaluate(draft), STARFLIGHT.evaluate(again)
    assert (after.stats(), after.findings) == (before.stats(), before.findings)


def test_an_empty_draft_is_illegal_and_has_its_starting_money():
    sheet = STARFLIGHT.evaluate(STARFLIGHT.new_draft())
    assert not sheet.legal
    assert sheet.stats()["money"] == "30.00"
