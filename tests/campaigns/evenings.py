"""A player and a GM who do things at random, through the pages, and check each promise as they go."""

import json
import re
from collections import Counter
from contextlib import suppress
from decimal import Decimal

from pydantic import ValidationError

from campaigns.house_rules import services as rule_changes
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.files import character_file
from characters.services import revisions
from tests.builder_tab import FormReader, Tab
from tests.campaigns import acts
from tests.campaigns.acts import fresh, in_play, url
from tests.campaigns.house_rules.editor import Posted
from tests.campaigns.table.gm_acts import award
from tests.characters.any_draft import sample
from tests.characters.play.actions import address, tap
from tests.conftest import client_of


def values_of(html, name):
    return re.findall(rf'name="{name}" value="([^"]+)"', html)


def summary(game, sheet):
    """All that a GM or player could have read."""
    counters = game.play.counters(sheet.draft, sheet)
    return {
        "figures": sheet.stats(),
        "stat block": game.outline(sheet.draft, sheet),
        "counters": {key: each.current for key, each in counters.items()},
        "strays": set(sheet.strays),
    }


def balances_moved(ledger, strays):
    """What a file's ledger adds to each balance, worked out from its documented fields alone."""
    undone = {entry["of"] for entry in ledger if entry["kind"] == "reversal"}
    moved = Counter()
    for number, entry in enumerate(ledger, 1):
        if number in undone or number in strays:
            continue
        match entry["kind"]:
            case "award":
                for key in ("points", "courses", "money", "credits", "force_points", "dark_side_points"):
                    moved[key] += Decimal(entry.get(key, 0))
            case "spending":
                moved["points"] -= entry["points"] + sum(entry.get("others", {}).values())
            case "training":
                moved["courses"] -= entry.get("price") is None
                moved["money"] -= Decimal(entry.get("price") or 0)
            case "purchase" | "payment" if "credits" in entry:
                moved["credits"] -= entry["credits"]
            case "purchase":
                moved["money"] -= Decimal(entry["item"].get("price", 0)) * entry["item"].get("quantity", 1)
            case "parting":
                moved["money"] += Decimal(entry.get("received", 0))
    return moved


class Evening:
    def __init__(self, game, random, ann, gm):
        self.game, self.random, self.gm = game, random, gm
        self.player, self.referee = client_of(ann), client_of(gm)
        self.campaign = setup.create(gm, game, "Far Arm")
        draft = sample(game)
        rule_changes.propose(self.campaign, gm, draft.rulebook)
        self.character = revisions.create(ann, game, draft)
        roster.bring_in(self.campaign.memberships.create(user=ann), self.character)
        self.checked = Counter()

    def run(self, steps):
        acts = [self.edit] * 4 + [self.play] * 4 + [self.review] * 2
        acts += [self.award, self.undo, self.restore, self.leave_and_return, self.change_rules]
        deck = []
        for _ in range(steps):
            deck = deck or self.random.sample(acts, len(acts))
            deck.pop()()
            self.check_balances()

    def working(self):
        return self.game.evaluate(fresh(self.character).draft())

    def condition(self, sheet):
        return self.game.play.condition(self.game.play.counters(sheet.draft, sheet))

    def anyone(self):
        return self.random.choice([self.player, self.referee])

    def edit(self):
        self.referee.post(url("set-creation", self.character), {"reopen": ""})
        before = self.working()
        tab = Tab(self.player, self.character, self.random.choice(self.game.steps).key)
        changes, action = self.change_on(tab)
        tab.post(changes, action)
        if tab.question:
            assert self.working().draft.build == before.draft.build or changes, (
                "saved before it was confirmed"
            )
            if self.random.random() < 0.7:
                tab.press("confirm:")
        elif before.draft.ledger:
            after = self.working()
            assert after.strays.keys() <= before.strays.keys(), (changes, action)
            assert self.condition(after) == self.condition(before), (changes, action)

    def change_on(self, tab):
        controls = json.loads(tab.values["seen"])
        radios = re.findall(r'<input[^>]* type="radio"[^>]* name="([^"]+)" value="([^"]+)"', tab.html)
        numbers = [(name, text) for name, text in controls.items() if text.isdigit()]
        buttons = [each for each in tab.buttons if not each.startswith(("go:", "finish", "more:", "less:"))]
        kinds = [kind for kind in (radios, numbers, buttons) if kind]
        if not kinds:
            return {}, ""
        kind = self.random.choice(kinds)
        chosen = self.random.choice(kind)
        if kind is buttons:
            return {}, chosen
        name, text = chosen
        return {
            name: text if kind is radios else str(self.random.choice([0, int(text) + 1, int(text) * 2]))
        }, ""

    def play(self):
        own = {"starflight": [self.trade, self.trade, self.advance], "sith-war": [self.pay, self.pay]}
        self.random.choice([self.hit, *own.get(self.game.key, [])])()

    def hit(self):
        counters = in_play(self.character).counters
        amount = self.random.randint(1, 1 + sum(each.maximum for each in counters.values()) // 2)
        button = self.random.choice(
            [{"harm": harm} for harm in self.game.play.harms] + [{"heal": key} for key in list(counters)[:1]]
        )
        tap(self.anyone(), self.character, "play", "counters", amount=amount, **button)

    def trade(self):
        page = self.player.get(address(self.character, "gear")).text
        offers = [("shop", {"buy": self.random.choice(values_of(page, "buy"))})] * 2
        for item in self.random.sample(kit := values_of(page, "use"), min(len(kit), 1)):
            offers += [("kit", {"use": item}), ("kit", {"equip": item}), (f"sell.{item}", {"price": "0.01"})]
        form, data = self.random.choice(offers)
        tap(self.player, self.character, "gear", form, data)

    def advance(self):
        sheet = in_play(self.character).sheet
        skill = self.random.choice([key[6:] for key in sheet.figures if key.startswith("check.")])
        award(self.referee, self.campaign, self.character, points="20", courses="1")
        form, data = self.random.choice(
            [
                ("spend", {f"spend-{skill}": 20}),
                ("spend", {"spend-dodge": 2, f"spend-{skill}": 5}),
                ("course", {"course-skill": skill}),
                ("turn.middle-aged", {}),
                ("spread.middle-aged", {}),
            ]
        )
        tap(self.referee, self.character, "advance", form, data)

    def pay(self):
        page = url("characters:play-page", self.character, "gear")
        left = in_play(self.character).sheet.figures["credits"].value
        gear = self.random.choice(values_of(self.player.get(page).text, "buy"))
        posted = self.random.choice([{"form": "pay", "amount": max(left, 1)}, {"form": "shop", "buy": gear}])
        self.player.post(page, posted | {"operation": f"{self.random.getrandbits(128):032x}"})

    def award(self):
        if kinds := self.game.play.award_kinds:
            amounts = {self.random.choice(kinds).key: str(self.random.randint(1, 30))}
            award(self.referee, self.campaign, self.character, **amounts)

    def undo(self):
        if length := fresh(self.character).ledger_length:
            client, form = self.anyone(), f"undo.{self.random.randint(1, length)}"
            before = in_play(self.character).sheet
            reply = tap(client, self.character, "ledger", form)
            for confirmation in values_of(reply.text, "confirmation"):
                tap(client, self.character, "ledger", form, confirmation=confirmation)
            assert in_play(self.character).sheet.strays.keys() <= before.strays.keys()

    def restore(self):
        self.referee.post(url("set-creation", self.character), {"reopen": ""})
        number = self.random.randint(1, fresh(self.character).working.number)
        preview = self.player.get(url("characters:revision", self.character, number))
        if values_of(preview.text, "seen"):
            acts.press_on_preview(self.player, preview, url("characters:restore", self.character, number))
            self.check_is_as_shown("restore", preview.context["restored"].sheet)

    def leave_and_return(self):
        acts.take_out(self.player, self.character)
        if length := fresh(self.character).ledger_length:
            tap(self.player, self.character, "ledger", f"undo.{self.random.randint(1, length)}")
        self.hit()
        address = url("bring-in", self.campaign, self.character)
        preview = self.player.get(address)
        acts.press_on_preview(self.player, preview, address)
        self.check_is_as_shown("arrival", preview.context["arrival"].comparison.after)

    def change_rules(self):
        rule_changes.amend(self.campaign, self.gm, self.with_a_number_changed)
        preview = self.referee.get(url("rule-changes", self.campaign))
        for row in preview.context["selection"].rows:
            posted = Posted(preview.text).values | {"move": row.key}
            assert self.referee.post(url("rule-changes", self.campaign), posted).status_code == 302
            self.check_is_as_shown("rule change", next(iter(row.subject.moves.values())).after)

    def with_a_number_changed(self, rules):
        used = self.game.entries_used(fresh(self.character).draft())
        numbers = [
            (section, entry, name)
            for section, entry in rules.catalogue.entries()
            if entry.key in used.get(section, [entry.key])
            for name, value in entry
            if type(value) is int and value
        ]
        for section, entry, name in self.random.sample(numbers, len(numbers)):
            with suppress(ValidationError):
                changed = entry.changed(**{name: getattr(entry, name) // 2, "origin": "house"})
                house = rules.catalogue.model_validate({section: [changed]})
                return rules.model_validate(
                    {"options": rules.options, "catalogue": rules.catalogue.with_entries(house)}
                )
        return rules.model_validate(
            {"options": rules.options, "catalogue": self.with_an_entry_renamed(rules.catalogue)}
        )

    def with_an_entry_renamed(self, catalogue):
        section, entry = self.random.choice(list(catalogue.entries()))
        renamed = entry.changed(name=f"House {self.random.randrange(1000)}")
        return catalogue.with_entries(catalogue.model_validate({section: [renamed]}))

    def review(self):
        if acts.state(self.character) == "approved":
            self.edit()
        self.player.post(url("submit", self.character), {"exception_request": "Please"})
        review = self.referee.get(url("review", self.character))
        form = FormReader(review.text).values
        if "digest" not in form:
            return
        shown = review.context["view"].sheet
        reasons = {name: "Allowed" for name in form if name.startswith("reason-")}
        posted = {"approve": "", "digest": form["digest"]}
        if reasons:
            self.referee.post(url("review", self.character), posted)
            assert acts.state(self.character) != "approved"
        assert self.referee.post(url("review", self.character), posted | reasons).status_code == 302
        self.check_is_as_shown("approval", shown)
        played = in_play(self.character).sheet
        assert played.errors == []
        assert {each.message for each in played.findings if each.exception} <= {
            each.message for each in shown.findings if each.is_error or each.exception
        }

    def check_is_as_shown(self, occasion, shown):
        """A restored build may still wait for approval, and the builder is then where it shows."""
        expected = summary(self.game, shown)
        if (
            occasion == "restore"
            and acts.state(self.character) != "approved"
            and fresh(self.character).in_play
        ):
            builder = self.player.get(self.character.step_url(self.game.steps[0].key))
            assert summary(self.game, builder.context["sheet"]) == expected
        else:
            for place, sheet in self.sheets().items():
                assert summary(self.game, sheet) == expected, (occasion, place)
        self.checked[occasion] += 1

    def sheets(self):
        screen = self.player.get(self.character.get_absolute_url())
        paper = self.player.get(url("characters:printable", self.character, "a4"))
        printout = paper.context["printout"]
        return {
            "screen": screen.context["view"].sheet,
            "paper": printout.sheet,
            "attachment": self.game.evaluate(character_file.read(printout.character_file()).draft),
            "export": self.game.evaluate(character_file.read(self.exported()).draft),
        }

    def exported(self):
        return self.player.get(url("characters:export", self.character)).content

    def check_balances(self):
        """Each is what creation left, plus what the ledger brought in, less what it spent."""
        sheet, content = in_play(self.character).sheet, json.loads(self.exported())
        moved = balances_moved(content.get("ledger", []), sheet.strays)
        created = self.game.evaluate(sheet.draft.with_ledger([])).stats()
        for key in {"points", "courses", "money", "credits"} & created.keys():
            assert Decimal(sheet.stats()[key]) == Decimal(created[key]) + moved[key], key
