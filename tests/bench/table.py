"""Requests on game night. Each page is measured just after a tap has changed one of its characters."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from uuid import uuid4

from django.urls import reverse

TAPS_EACH = 60


class Table:
    def __init__(self, work, campaign, crew):
        self.work, self.campaign, self.crew = work, campaign, crew
        self.table_url = reverse("campaigns:table", args=[campaign.pk])
        self.turns = self._turns(crew[:6])

    @staticmethod
    def _turns(crew):
        """Each takes a point of damage and has it healed, so that nobody falls."""
        return cycle([(each, button) for each in crew for button in ({"harm": "hp"}, {"heal": "shield.6"})])

    def _tap(self):
        character, button = next(self.turns)
        form = {"operation": uuid4(), "subject": character.pk, "amount": 1} | button
        return character, self.work.gm.ask(self.table_url, form, status=302).seconds

    def tap(self):
        return self._tap()[1]

    def play(self):
        return self.work.gm.ask(reverse("characters:play", args=[self._tap()[0].pk])).seconds

    def table(self):
        self._tap()
        return self.work.gm.ask(self.table_url).seconds

    def board(self):
        self._tap()
        return self.work.gm.ask(self.campaign.get_absolute_url()).seconds

    def evening(self):
        """Each player taps and looks about, while the GM follows on the Table and the board."""

        def play(character):
            visitor, url = self.work.visitor(character.owner), reverse("characters:play", args=[character.pk])
            turns = self._turns([character])
            for _ in range(TAPS_EACH):
                visitor.ask(
                    url, {"form": "counters", "operation": uuid4(), "amount": 1} | next(turns)[1], status=302
                )
                for page in (
                    url,
                    character.get_absolute_url(),
                    reverse("characters:ledger", args=[character.pk]),
                ):
                    visitor.ask(page)

        with ThreadPoolExecutor(len(self.crew)) as pool:
            players = [pool.submit(play, each) for each in self.crew]
            while not all(each.done() for each in players):
                self.work.gm.ask(self.table_url)
                self.work.gm.ask(self.campaign.get_absolute_url())
            for each in players:
                each.result()
