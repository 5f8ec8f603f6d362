"""A remedy used on anyone, and the crew's rests. A caller that writes holds the campaign's lock."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from campaigns.activity.feed import announce
from campaigns.fights.lineup import Lineup, Participant
from campaigns.models import Campaign, JointAct, Membership
from campaigns.roster.board import views_by_id
from campaigns.seats import pcs_in
from campaigns.transfers import acts
from campaigns.transfers.giving import played_by
from campaigns.transfers.parties import CharacterParty, StatBlockParty
from characters.api.rules import DEAD, UNHURT, Counter, CounterChange, Remedy
from characters.api.services import CharacterView, RefusedError

REST_SHOWN_FOR = timedelta(hours=1)


class Patient(NamedTuple):
    key: str
    name: str
    counters: Mapping[str, Counter]
    view: CharacterView | None
    foe: Participant | None = None  # anyone whose counters players may not see

    @classmethod
    def of(cls, view: CharacterView) -> "Patient":
        return cls(str(view.character.pk), view.draft.title, view.counters, view)


def hurt_crew(campaign: Campaign) -> list[CharacterView]:
    played = pcs_in(campaign).filter(is_retired=False, ledger_length__gt=0)
    views = views_by_id(campaign, list(played.values_list("pk", flat=True))).values()
    return [view for view in views if view.draft.progress.losses]


def patients(healer: CharacterView, lineup: Lineup | None) -> list[Patient]:
    """The healer, crewmates who are hurt, and everyone else that players see in the fight."""
    crew = hurt_crew(healer.character.seat.campaign)
    found = [Patient.of(healer), *(Patient.of(view) for view in crew if view.character != healer.character)]
    for each in lineup.visible if lineup else ():
        if not (each.is_pc or each.row.character_id == healer.character.pk):
            secret = None if each.has_known_figures else each
            found.append(Patient(each.key, each.name, each.fighter.counters, each.view, secret))
    return found


def choices(healer: CharacterView, remedy: Remedy, lineup: Lineup | None) -> list[tuple[str, str, str]]:
    """A key, a name and a state for each whom the remedy may help, as far as a player can tell."""
    play, offered = healer.character.game.play, []
    for each in patients(healer, lineup):
        if play.condition(each.counters) == DEAD:
            continue
        if each.foe:
            if (word := each.foe.rules.wound_word(each.foe.fighter)) != UNHURT:
                offered.append((each.key, each.name, word))
        elif (counter := each.counters.get(remedy.counter)) and counter.lost:
            offered.append((each.key, each.name, f"{counter.label} {counter.current} / {counter.maximum}"))
    return offered


def treat(member: Membership, healer_id: UUID, key: str) -> None:
    healer, play = played_by(member, healer_id), member.campaign.game.play
    view, lineup = healer.view, Lineup.current(member.campaign)
    if view.is_down and not member.is_gm:
        raise RefusedError(f"{healer.name} is {view.condition.lower()}, and cannot treat anyone.")
    if not (patient := next((each for each in patients(view, lineup) if each.key == key), None)):
        raise RefusedError("They are unhurt, or no longer here.")
    if patient.view is view:
        healer.record(play.use_remedy(view.sheet))
        return
    use, remedy = play.use_remedy(view.sheet, patient.name), play.remedy(view.sheet)
    assert remedy
    counter = patient.counters.get(remedy.counter)
    if patient.foe and not (counter and counter.lost):  # a refusal would give its counters away
        relief = CounterChange(losses={}, text="Restored nothing")
    else:
        relief = play.relief(remedy, patient.counters, patient.name)
    relief = relief.model_copy(update={"text": f"{relief.text} with a {remedy.name} from {healer.name}"})
    party: CharacterParty | StatBlockParty
    if patient.view:
        party = CharacterParty(member, patient.view.character)
    else:
        assert lineup
        party = StatBlockParty(member, lineup, lineup.find(key))
    acts.join(member, JointAct.Kind.TREATMENT, (healer, healer.record(use)), (party, party.record(relief)))


def rest_crew(gm: Membership, *, fully: bool) -> None:
    entries, group = [], gm.campaign.game.words.group
    for view in hurt_crew(gm.campaign):
        if rest := gm.campaign.game.play.rest(view.sheet, fully=fully):
            party = CharacterParty(gm, view.character)
            entries.append((party, party.record(rest)))
    if not entries:
        raise RefusedError(f"Nobody in the {group} has anything that it would restore.")
    acts.join(gm, JointAct.Kind.RECOVERY if fully else JointAct.Kind.REST, *entries)
    announce(gm.campaign, gm.user, f"gave the {group} a full recovery" if fully else f"let the {group} rest")


def latest_rest(campaign: Campaign) -> JointAct | None:
    recent = campaign.joint_acts.filter(kind__in=acts.RESTS, at__gt=timezone.now() - REST_SHOWN_FOR)
    return recent.filter(is_undone=False).first()


def undo_rest(gm: Membership, act_id: int) -> None:
    """For all who are still here, and whose rest has not been undone singly."""
    if not (act := gm.campaign.joint_acts.filter(kind__in=acts.RESTS, is_undone=False, pk=act_id).first()):
        raise RefusedError("That has already been undone.")
    for part in act.parts.all():
        if (party := CharacterParty.find(gm, part.party_id)) and party.has_in_effect(part.number):
            party.undo(part.number)
    act.is_undone = True
    act.save()
    announce(gm.campaign, gm.user, f"undid the {gm.campaign.game.words.group}'s {act.kind}")
