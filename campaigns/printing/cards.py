"""Cards of NPCs and stat blocks, several to a page. Each leads with what a fight needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.template.loader import render_to_string

from campaigns.encounters.saved import ReadyEncounter
from campaigns.house_rules.stat_blocks import OfferedBlock
from campaigns.models import Campaign, Membership
from campaigns.roster.board import crew_of
from characters.api.printing import (
    CardText,
    Document,
    Items,
    embedded,
    filename,
    layout_of,
    portrait_of,
    typefaces,
)
from characters.api.rules import Counter, Fighter, Figure
from characters.api.services import CharacterView

MOST_SKILLS = 8


@dataclass(frozen=True)
class PrintedCard:
    campaign: Campaign
    name: str
    about: str
    portrait_url: str
    fighter: Fighter
    text: CardText
    number: int = 1  # of foes, each with a damage track

    @property
    def is_plain(self) -> bool:
        return not set(self.name) <= typefaces.letters_in(typefaces.DISPLAY)

    @property
    def condition(self) -> str:
        return self.campaign.game.play.condition(self.fighter.counters)

    @property
    def counters(self) -> list[Counter]:
        """Where the table sets the maxima and has not yet, each kind of damage still gets a box."""
        rules = self.campaign.fight_rules
        unset = [Counter(key, label, 0, 0) for key, label in rules.play.harms.items()]
        return rules.in_order_of_loss(self.fighter.counters) or unset

    @property
    def tracks(self) -> range:
        return range(1, self.number + 1)

    @property
    def figures(self) -> list[Figure]:
        fighter = self.fighter
        return [*fighter.defenses, *([fighter.initiative] if fighter.initiative else [])]

    @property
    def arms(self) -> Items:
        attacks = []
        for each in self.fighter.attacks:
            roll = f"{each.bonus} {each.reach}{' touch' * each.is_touch}".strip()
            attacks.append((each.name, " · ".join(filter(None, (roll, each.effect, each.notes)))))
        return [*attacks, *self.text.arms]

    @property
    def lines(self) -> list[tuple[str, Items]]:
        skills = list(self.text.skills)
        if len(skills) > MOST_SKILLS + 1:
            skills[MOST_SKILLS:] = [(f"and {len(skills) - MOST_SKILLS} more", "")]
        return [(title, items) for title, items in (*self.text.lines, ("Skills", skills)) if items]


def npcs_for(member: Membership) -> list[CharacterView]:
    return [view for view in crew_of(member) if view.character.seat.is_npc]


def npc_card(campaign: Campaign, view: CharacterView) -> PrintedCard:
    game, draft, sheet = campaign.game, view.draft, view.sheet
    portrait = portrait_of(game, draft, view.description.portrait_jpeg, on_paper=True)
    about = " · ".join(filter(None, ("Retired" * view.is_retired, sheet.summary)))
    fighter = campaign.fight_rules.fighter(draft, sheet)
    return PrintedCard(campaign, draft.title, about, portrait, fighter, layout_of(game).card(draft, sheet))


def block_card(offer: OfferedBlock, number: int = 1) -> PrintedCard:
    campaign, block = offer.campaign, offer.block
    loot = [(str(each), "") for each in campaign.game.play.carried_by(block, campaign.rules)]
    portrait = embedded(block.look, offer.face_number, on_paper=True)
    text = CardText(lines=[("Carries", loot)])
    return PrintedCard(campaign, offer.name, block.description, portrait, offer.fighter, text, number)


def encounter_cards(encounter: ReadyEncounter) -> list[PrintedCard]:
    """One for each kind of foe, and for each NPC."""
    return [
        block_card(offer, pick.number)
        if isinstance(offer, OfferedBlock)
        else npc_card(encounter.candidates.campaign, offer.view)
        for pick in encounter.picks
        if (offer := encounter.candidates.find(pick.key))
    ]


def as_document(campaign: Campaign, title: str, kind: str, cards: Sequence[PrintedCard]) -> Document:
    pairs = list(zip_longest(cards[::2], cards[1::2]))
    page = render_to_string(
        "print/cards.html", {"campaign": campaign, "title": title, "kind": kind, "pairs": pairs}
    )
    return Document(f"{title} · {kind}", filename(title, f"{kind.lower()}.pdf"), [page])


def cards_document(campaign: Campaign, npcs: Sequence[CharacterView]) -> Document:
    return as_document(campaign, campaign.name, "NPC cards", [npc_card(campaign, view) for view in npcs])
