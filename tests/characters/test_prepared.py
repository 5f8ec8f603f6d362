"""A prepared query gives what its queryset would. These hold it to Django's compiler."""

from uuid import UUID, uuid4

import pytest
from django.db.models import F, Q
from django.db.transaction import TransactionManagementError, atomic

from campaigns.seats import with_seats
from characters.models import Character, Revision
from characters.prepared import Prepared


def everything_loaded(row, reached_from=None):
    values = {name: (type(value), value) for name, value in vars(row).items() if name != "_state"}
    related = {
        name: each and everything_loaded(each, row)
        for name, each in row._state.fields_cache.items()
        if each is None or each is not reached_from
    }
    return values, row._state.db, related


def characters_of(owner_id: int, character_id: UUID):
    theirs = Character.objects.filter(Q(owner=owner_id) | Q(pk=character_id), game_key="starflight")
    return with_seats(theirs).defer("shelf", "head__profile").order_by("created_at")


def test_it_loads_the_same_values_and_relations(approved_lisa, blank, hidden_npc, ann):
    prepared = Prepared(characters_of)(ann.pk, hidden_npc.pk)
    assert prepared == [approved_lisa, blank, hidden_npc]
    plain = characters_of(ann.pk, hidden_npc.pk)
    assert list(map(everything_loaded, prepared)) == list(map(everything_loaded, plain))


def test_each_call_reads_the_database_once_with_its_own_arguments(lisa, blank, django_assert_num_queries):
    @Prepared
    def named(name: str):
        return Revision.objects.filter(name=name)

    with django_assert_num_queries(2):
        assert named.get("Lisa Freeman").character_id == lisa.pk
        assert named.get("").character_id == blank.pk
    Revision.objects.filter(name="").update(name="50%s' OR ''='")
    assert named("") == []
    assert [each.character_id for each in named("50%s' OR ''='")] == [blank.pk]


@Prepared
def locked(pk: UUID):
    return Character.objects.filter(pk=pk).select_for_update()


def test_an_id_is_found_as_text_too_and_an_unknown_one_is_not(lisa):
    assert locked(lisa.pk) == locked(str(lisa.pk)) == [lisa]
    assert locked.first(uuid4()) is None
    with pytest.raises(Character.DoesNotExist):
        locked.get(uuid4())


def test_every_lock_needs_a_transaction(transactional_db):
    with atomic():
        assert locked(uuid4()) == []
    with pytest.raises(TransactionManagementError):
        locked(uuid4())


@pytest.mark.parametrize(
    "queryset_for",
    [
        lambda: Character.objects.annotate(writes=F("write_count")),
        lambda: Character.objects.prefetch_related("rolls"),
        lambda: Character.objects.values("game_key"),
    ],
)
def test_what_it_cannot_load_is_refused(db, queryset_for):
    with pytest.raises(TypeError, match="loads models"):
        Prepared(queryset_for)()
