"""Saying on the Gear page whether a weapon is melee or ranged."""

from functools import partial
from typing import cast

from django import forms

from characters.access import access_policy
from characters.play.page import Entered, PlayPage
from characters.services.errors import RefusedError
from characters.services.revisions import editing
from ...rules.build import Item, Profile
from ...rules.draft import Draft
from ...rules.weapons import is_owners_choice
from ..equipment import ATTACK_CHOICES


class WeaponKindForm(forms.Form):
    attack = forms.ChoiceField(
        choices=ATTACK_CHOICES, required=False, help_text="A touch weapon aims at THD, and any other at HD."
    )


def weapon_form(page: PlayPage, item: Item, played: Draft) -> forms.Form | None:
    if not is_owners_choice(item, played):
        return None
    key, said = f"weapon.{item.id}", played.profile.weapon_kinds.get(item.id, "")
    form = WeaponKindForm(page.data_for(key), auto_id=f"{key}.%s", initial={"attack": said})
    return page.offer(form, key, partial(_save, page, item))


def _save(page: PlayPage, item: Item, entered: Entered) -> None:
    with editing(page.character, page.user) as edit:
        if not (access := access_policy().access(page.user, page.character)) or not access.may_edit:
            raise RefusedError(f"You may no longer change {page.character}.")
        cast(Profile, edit.draft.profile).set_weapon_kind(item.id, entered["attack"])
        edit.commit(event=f"Changed the attack with {item.name}")
