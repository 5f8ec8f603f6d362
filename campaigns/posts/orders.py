"""A post's orders, and rolling one."""

from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from campaigns.models import Ship
from campaigns.posts.assignment import kind_of, rules_of
from campaigns.posts.holders import holders, posts_of
from characters.api.posts import PostKind, PostOrder
from characters.api.rules import Check
from characters.api.services import (
    Attempt,
    CharacterView,
    RefusedError,
    User,
    access_policy,
    chance_in_words,
    check_service,
)
from characters.models import RolledCheck

RESULT_KEPT_FOR = timedelta(minutes=10)


class OfferedOrder(NamedTuple):
    order: PostOrder
    check: Check  # under the name that the roll log gives it
    skill: str
    detail: str
    obstacle: str


class PostOrders(NamedTuple):
    kind: PostKind
    offers: list[OfferedOrder]
    result: RolledCheck | None


def offers_of(view: CharacterView, kind: PostKind, ship: Ship) -> list[OfferedOrder]:
    checks = rules_of(ship.campaign).checks(view.sheet, kind)
    return [_offer(view, order, checks[order.key], ship) for order in kind.orders if order.key in checks]


def _offer(view: CharacterView, order: PostOrder, check: Check, ship: Ship) -> OfferedOrder:
    detail = obstacle = ""
    if order.target is not None:
        play = view.character.game.play
        chance = chance_in_words(play, check, Attempt(check.key, target=order.target))
        detail = f"{play.target_name} {order.target} · {chance}"
    if weapon := ship.sheet.parts.get(order.weapon):
        detail = weapon.fitted.effect
        obstacle = "" if weapon.fitted.number else f"No {weapon.name.lower()} is fitted"
    name = order.name if order.name == check.name else f"{order.name} ({check.name})"
    return OfferedOrder(order, replace(check, name=name), check.name, detail, obstacle)


def on_offer(view: CharacterView, reader: User) -> list[PostOrders]:
    """Each post that the character holds, with its latest roll."""
    character, seat = view.character, view.character.seat
    if not (view.access.may_play and seat.ship and (kinds := posts_of(view, seat.campaign))):
        return []
    log = access_policy().checks(character, reader)
    recent = list(log.filter(character=character, rolled_at__gt=timezone.now() - RESULT_KEPT_FOR))
    found = []
    for kind in kinds:
        offers = offers_of(view, kind, seat.ship)
        names = {offer.check.name for offer in offers}
        found.append(PostOrders(kind, offers, next((each for each in recent if each.name in names), None)))
    return found


def roll(user: User, ship: Ship, view: CharacterView, post: str, attempt: Attempt, operation: str) -> None:
    """The attempt's key is an order's. A DC that the rules give replaces its own."""
    kind, holder = kind_of(ship.campaign, post), holders(ship.campaign).get(post)
    if not holder or holder.character != view.character:
        raise RefusedError(f"{view.draft.title} is no longer the {kind.name}.")
    offers = {offer.order.key: offer for offer in offers_of(holder, kind, ship)}
    if not (offer := offers.get(attempt.key)):
        raise RefusedError(f"The {kind.name} has no such order.")
    if offer.obstacle:
        raise RefusedError(f"{offer.obstacle}.")
    target = attempt.target if offer.order.target is None else offer.order.target
    attempt = replace(attempt, key=offer.check.key, check=offer.check, target=target)
    check_service.roll(view.character, user, view.access, operation, attempt)
