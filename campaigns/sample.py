"""A campaign to look around in. Its crew belongs to the GM, so it needs no other account."""

from itertools import cycle
from random import SystemRandom
from typing import Any

from django.db import transaction

from campaigns import approval, founding, seating
from campaigns.models import Campaign, State
from characters.http import User
from characters.rules.game import Game
from characters.rules.quick import Recipe

CREW = (State.APPROVED, State.APPROVED, State.APPROVED, State.SUBMITTED, State.SUBMITTED)


@transaction.atomic
def create(gm: User, game: Game[Any]) -> Campaign:
    campaign = founding.found(gm, game, "Sample campaign")
    campaign.invites.all().delete()
    member, roles = campaign.memberships.get(), list(game.quick.menus(campaign.rules)["role"])
    for state, role in zip(CREW, cycle(roles)):
        made = game.quick.generate(campaign.rules, Recipe(role=role), SystemRandom())
        made.draft.profile.player = "Sample player"
        character = seating.add(
            member, made.draft, {"is_sample": True}, event="Generated", throws=made.throws
        )
        approval.submit(character, gm)
        if state == State.APPROVED:
            approval.approve(character, gm, character.working.build_digest, {})
    return campaign
