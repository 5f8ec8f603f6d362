"""Gear in play. The source has no money and no list of gear, so an item is only a name."""

from characters.rules.kit_entries import PlainPurchase, PlainReceipt
from characters.rules.plain_kit import PlainKit
from .draft import Item


class StarSiegeKit(PlainKit):
    purchase, receipt = PlainPurchase[Item], PlainReceipt[Item]
