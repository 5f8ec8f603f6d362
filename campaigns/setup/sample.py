"""A campaign to look around in. Its crew belongs to the GM, so it needs no other account."""

from itertools import cycle, islice, permutations
from random import Random
from statistics import median
from typing import Any, NamedTuple

from django.db import transaction

from campaigns.models import Campaign, State
from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import sample_story
from campaigns.setup import services as setup
from characters.api.rules import Game, Generated, Recipe, Rulebook
from characters.api.services import User

CREW = (State.APPROVED, State.APPROVED, State.APPROVED, State.SUBMITTED, State.SUBMITTED)


class Applicant(NamedTuple):
    made: Generated[Any]
    strength: int  # in what the role needs most


def create(gm: User, game: Game[Any], generator: Random) -> Campaign:
    rules = game.rulebook({**game.campaign_rules, **game.asked_options})
    crew = _crew(game, rules, generator)  # slow, so before the transaction
    with transaction.atomic():
        campaign = setup.create(gm, game, "Sample campaign", game.asked_options)
        campaign.invites.all().delete()
        member = campaign.memberships.get()
        for state, made in zip(CREW, crew, strict=True):
            made.draft.profile.player = "Sample player"
            character = roster.add(
                member, made.draft, {"is_sample": True}, event="Generated", throws=made.throws
            )
            approval.submit(character, gm)
            if state == State.APPROVED:
                approval.approve(character, gm, approval.version_of(character.seat), {})
        sample_story.add(member)
    return campaign


def _crew(game: Game[Any], rules: Rulebook, generator: Random) -> list[Generated[Any]]:
    """One of each species, in the posts that make the weakest of them strongest."""
    menus = game.quick.menus(rules)
    roles, species = (list(islice(cycle(menus.get(key) or [""]), len(CREW))) for key in ("role", "species"))
    by_role = [
        _ranked(game, [game.quick.generate(rules, Recipe(each, role), generator) for each in species])
        for role in roles
    ]
    crews = (
        [applicants[index] for applicants, index in zip(by_role, order, strict=True)]
        for order in permutations(range(len(CREW)))
    )
    best = max(crews, key=lambda crew: sorted(applicant.strength for applicant in crew))
    return [applicant.made for applicant in best]


def _ranked(game: Game[Any], for_one_role: list[Generated[Any]]) -> list[Applicant]:
    """What a role needs most is what most of its characters are best at."""
    rows = [[figure.value for figure in game.evaluate(made.draft).strengths] for made in for_one_role]
    needed = max(zip(*rows, strict=True), key=median)
    return list(map(Applicant, for_one_role, needed))
