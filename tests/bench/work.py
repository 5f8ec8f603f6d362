"""The requests that are measured. Each returns the seconds that its last request took."""

import re
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random
from time import sleep
from uuid import uuid4

from django.urls import reverse

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.printing.turns import SPARE_IDLE_SECONDS
from characters.rules.installed import DEFAULT_GAME
from tests.bench.visitor import Visitor

PAGE_OPEN_SECONDS = 2


class Work:
    def __init__(self, world, server):
        self.world, self.server = world, server
        self.gm, self.owner, self.builder = map(self.visitor, (world.gm, world.lisa.owner, world.draft.owner))
        self.pdf_url = reverse("characters:pdf", args=[world.lisa.pk, "letter"])
        self.random = Random(1)
        self.skill, points = next(iter(world.draft.draft().build.skills.items()))
        self.points = cycle([each for each in range(100) if each != points])

    def visitor(self, user):
        return Visitor(self.server, self.world.sessions[user])

    def baseline(self):
        return self.owner.ask("/baseline/").seconds

    def sheet_again(self):
        return self.owner.ask(self.world.lisa.get_absolute_url()).seconds

    def sheet(self):
        self.owner.rename(self.world.lisa)
        return self.sheet_again()

    def autosave(self):
        url = self.world.draft.step_url("skills")
        return self.builder.autosave(url, f"skills.{self.skill}", str(next(self.points))).seconds

    def board(self, changed=1):
        for character in self.world.crew[:changed]:
            self.gm.rename(character)
        return self.gm.ask(self.world.campaign.get_absolute_url()).seconds

    def board_all_new(self):
        return self.board(changed=8)

    def idle_poll(self):
        """A function that polls as the board now on show would."""
        board = self.gm.ask(self.world.campaign.get_absolute_url()).body.decode()
        url = "{}?version={}".format(
            *re.search(r'hx-get="(.+?)"\s+hx-vals=.\{"version": "(.+?)"', board).groups()
        )
        return lambda: self.gm.ask(url, status=204, htmx=True).seconds

    def pdf_again(self):
        return self._download(self.owner, self.pdf_url)

    def pdf(self):
        self.owner.rename(self.world.lisa)
        return self.pdf_again()

    def pdf_from_its_page(self):
        """As preparing.js asks for it."""
        self.owner.rename(self.world.lisa)
        page = reverse("characters:print", args=[self.world.lisa.pk])
        self.owner.ask(page)
        pdf = self.owner.ask(f"{page}?paper=letter&make=pdf", status=302).location
        self.owner.ask(pdf, status=204, printing="ahead")
        sleep(PAGE_OPEN_SECONDS)
        return self._download(self.owner, pdf)

    def crew_pdf(self):
        """Once any second renderer has ended, so that its start is counted."""
        for character in self.world.crew_of_ten:
            self.gm.rename(character)
        sleep(2 * SPARE_IDLE_SECONDS)
        return self._crew_pdf_again()

    def _crew_pdf_again(self):
        return self._download(self.gm, reverse("campaigns:crew-pdf", args=[self.world.ten.pk, "letter"]))

    def pdf_during_a_crews(self):
        for character in self.world.crew_of_ten:
            self.gm.rename(character)
        self.owner.rename(self.world.lisa)
        with ThreadPoolExecutor(1) as pool:
            crew = pool.submit(self._crew_pdf_again)
            sleep(self.random.uniform(0.3, 1))
            assert not crew.done()
            seconds = self.pdf_again()
            crew.result()
        sleep(2 * SPARE_IDLE_SECONDS)
        return seconds

    def fifty_npcs(self):
        campaign = setup.create(self.world.gm, DEFAULT_GAME, "Crowd")
        level = roster.default_level(campaign).pk
        form = {"batch": uuid4(), "count": 50, "kind": "npc", "hero_points": level}
        reply = self.gm.ask(reverse("campaigns:generate", args=[campaign.pk]), form, status=302)
        assert campaign.seats.count() == 50
        return reply.seconds

    @staticmethod
    def _download(visitor, url):
        reply = visitor.ask(url)
        assert reply.body.startswith(b"%PDF")
        return reply.seconds
