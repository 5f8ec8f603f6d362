"""A fight of six PCs, two NPCs and twelve stat blocks."""

from itertools import cycle
from time import perf_counter
from uuid import uuid4

from campaigns.fights.services import Newcomer
from tests.campaigns.acts import url
from tests.campaigns.fights import fighting


class Skirmish:
    def __init__(self, work):
        self.work, (self.campaign, crew) = work, work.world.table(pcs=6, npcs=2)
        npcs = [Newcomer(seat.character) for seat in self.campaign.seats.filter(is_npc=True)]
        fighting.start(self.campaign, *crew, *npcs, *[fighting.foe(hp=9999)] * 12)
        self.owner = crew[0].owner
        self.player, self.play_url = work.visitor(self.owner), url("characters:play", crew[0])
        present = fighting.lineup(self.campaign).present
        self.pc = fighting.named(self.campaign, str(crew[0]))
        self.foes = cycle([each for each in present if not each.view])
        self.victims = cycle([each for each in present if each.is_pc and each.key != self.pc.key])

    def _hit(self, visitor, attacker, target):
        form = {"operation": uuid4(), "attacker": attacker.key, "at": target.key, "bonus": 100}
        form["weapon"] = attacker.fighter.attacks[0].key
        return visitor.ask(url("attack", self.campaign), form, status=302).seconds

    def on_a_foe(self):
        return self._hit(self.player, self.pc, next(self.foes))

    def on_a_pc(self):
        return self._hit(self.work.gm, next(self.foes), next(self.victims))

    def table(self):
        self.on_a_pc()
        return self.work.gm.ask(url("table", self.campaign)).seconds

    def play(self):
        self.on_a_foe()
        return self.player.ask(self.play_url).seconds

    def until_a_phone_shows_it(self, page):
        """From the GM's press, at any point between two of the phone's polls."""
        live = "document.querySelector('[data-poll]').dataset.poll"
        page.wait_for_timeout(self.work.random.uniform(0, 1000))
        before, start = page.evaluate(live), perf_counter()
        self.on_a_pc()
        page.wait_for_function(f"before => {live} !== before", arg=before)
        return perf_counter() - start
