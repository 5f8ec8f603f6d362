"""What the feed tells of a character's ledger. Of a fight's hits, only those that fell or kill."""

from dataclasses import replace
from uuid import UUID

from django.db.models import QuerySet

from campaigns.activity import wording
from campaigns.activity.feed import mark_changed, retract
from campaigns.models import Combatant, Event, Seat
from characters.api.rules import DEAD, CounterChange, Draft, Entry, Reversal
from characters.api.services import TABLE_ACCESS, CharacterView, User

Kind = Event.Kind
KINDS = {  # by the kind of entry. Any other is too slight for a recap
    **dict.fromkeys(("award", "practice", "birthday"), Kind.REWARD),
    **dict.fromkeys(("purchase", "payment", "handover", "receipt"), Kind.TRADE),
    "retirement": Kind.DEATH,
}
KINDS_BY_VERB = {
    ("purchase", "Gained"): Kind.FIND,
    ("receipt", "Took"): Kind.FIND,
    ("parting", "Sold"): Kind.TRADE,
}
TOLD_BY_ONE_SIDE = ("handover", "receipt")


def source_of(character_id: UUID, number: int) -> str:
    return f"entry {character_id} {number}"


def note_entry(seat: Seat, author: User, played: Draft) -> None:
    entry, number = played.ledger[-1], len(played.ledger)
    subject = played.ledger[entry.of - 1] if isinstance(entry, Reversal) else entry
    if not isinstance(subject, CounterChange):
        tell = wording.ageing if subject.kind == "ageing" else wording.deed
        sentence = tell(played.title, subject.title)
        if not isinstance(entry, Reversal):
            _tell(seat, author, sentence, _kind_of(entry), source_of(seat.pk, number), gm_only=seat.is_npc)
        elif retract(seat.campaign, source_of(seat.pk, entry.of)) or subject.kind not in TOLD_BY_ONE_SIDE:
            _tell(seat, author, wording.undone(sentence), Kind.OTHER, gm_only=seat.is_npc)
    if isinstance(entry, Reversal):
        if isinstance(subject, CounterChange) or subject.kind == "treatment":
            _note_undoing(seat, author, entry.of, is_harm=_is_harm(subject))
    elif _is_harm(entry):
        _note_fall(seat, author)
    elif isinstance(entry, CounterChange):
        _note_revival(seat, author)


def _kind_of(entry: Entry) -> Event.Kind:
    return KINDS_BY_VERB.get((entry.kind, entry.title.split()[0])) or KINDS.get(entry.kind, Kind.OTHER)


def _is_harm(entry: Entry) -> bool:
    return isinstance(entry, CounterChange) and bool(entry.hit or max(entry.losses.values(), default=0) > 0)


def _note_fall(seat: Seat, author: User) -> None:
    if (now := _down_as(seat)) and now != _down_as(seat, entries_ago=1):
        _tell_fall(seat, author, now)


def _note_revival(seat: Seat, author: User) -> None:
    if _has_died(seat) and _down_as(seat, entries_ago=1) == DEAD != _down_as(seat):
        sentence = f"{_name(seat)} was brought back to life"
        source = _fall_source(seat, "revived", seat.character.ledger_length)
        _tell(seat, author, sentence, Kind.DEATH, source, gm_only=_is_unseen(seat))


def _note_undoing(seat: Seat, author: User, number: int, *, is_harm: bool) -> None:
    """Later hits land anew, so an undo may lift another hit's fall, or leave its own standing."""
    now = _down_as(seat)
    if not (told := list(_falls(seat).values_list("source", flat=True))) and not now:
        return
    was = _down_as(seat, entries_ago=1)
    standing = told[0] if told and was and told[0].startswith(_fall_source(seat, was)) else ""
    for source in list(told):
        is_own = source.endswith(f" {number}")
        if (is_harm and now != was) if source == standing else is_own:
            retract(seat.campaign, source)
            told.remove(source)
    if now and now != was and not (told and told[0].startswith(_fall_source(seat, now))):
        _tell_fall(seat, author, now)


def _tell_fall(seat: Seat, author: User, condition: str) -> None:
    sentence, kind = wording.fall(_name(seat), condition), Kind.DEATH if condition == DEAD else Kind.FALL
    source = _fall_source(seat, condition, seat.character.ledger_length)
    _tell(seat, author, sentence, kind, source, gm_only=_is_unseen(seat))


def _fall_source(seat: Seat, condition: str, number: int | None = None) -> str:
    return f"fall {seat.pk} {condition} {number or ''}"


def _falls(seat: Seat) -> QuerySet[Event]:
    """The newest first."""
    return seat.campaign.events.filter(character=seat.pk, source__startswith="fall ")


def _has_died(seat: Seat) -> bool:
    return _falls(seat).filter(kind=Kind.DEATH).exists()


def _name(seat: Seat) -> str:
    return CharacterView.in_play(seat.character, TABLE_ACCESS).draft.title


def _down_as(seat: Seat, *, entries_ago: int = 0) -> str:
    """Such as “Unconscious”. Blank for someone who is still standing, however hurt."""
    view = CharacterView.in_play(seat.character, TABLE_ACCESS)
    if entries_ago:
        view = replace(view, ledger_length=seat.character.ledger_length - entries_ago)
    return view.condition if view.is_down else ""


def _is_unseen(seat: Seat) -> bool:
    lurking = Combatant.objects.filter(character=seat.pk, hidden=True, fight__ended_at=None)
    return seat.is_npc and lurking.exists()


def _tell(seat: Seat, actor: User, text: str, kind: Event.Kind, source: str = "", *, gm_only: bool) -> None:
    gm_only = gm_only or seat.hidden
    seat.campaign.events.create(
        actor=actor, character=seat.character, text=text, kind=kind, source=source, gm_only=gm_only
    )
    mark_changed(seat.campaign, gm_only=gm_only)
