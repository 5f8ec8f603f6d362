"""Posts, their orders and the ship's drawing, for any live page."""

from django import template

from campaigns.models import Membership, Ship
from campaigns.posts import orders
from campaigns.posts.card import PostsCard
from campaigns.posts.forms import OrderForm
from campaigns.posts.holders import posts_of
from characters.api.services import CharacterView, User, table_rules
from characters.api.web import ship_drawing

register = template.Library()
register.filter("posts_in", posts_of)


@register.simple_tag
def posts_card(member: Membership) -> PostsCard:
    return PostsCard(member)


@register.simple_tag
def orders_of(view: CharacterView, reader: User) -> list[tuple[orders.PostOrders, OrderForm]]:
    found = [
        (post, OrderForm(auto_id=f"orders.{post.kind.key}.%s")) for post in orders.on_offer(view, reader)
    ]
    if found and not table_rules().may_type_rolls(view.character, reader):
        for _post, form in found:
            del form.fields["typed"]
    return found


@register.filter
def drawing(ship: Ship) -> str:
    return ship_drawing(ship.campaign.game, ship.sheet)
