"""Focus, Stamina and Mana, and the techniques, traits and bonds that draw on them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import cut_short
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.play.lists import entry_line, searchable_list
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button
from herofolio_rules.games.ars_memoria.book import Resource
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Bond, Power
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.text.wording import numeral

_MOST_BONDS_SHOWN = 30
_LONGEST_SOURCE = 60
_ABOUT_RECOVERY = (
    "Fills Health, Focus, Stamina and Mana. Bonds stay. Recovery belongs to Recuperation, whose "
    "rules aren't published, so the GM says when."
)


def techniques(form: ArsForm) -> QWidget:
    """Make the page for the resources, and for using techniques and holding bonds."""
    listing = searchable_list(
        form,
        "Find a technique or a trait",
        lambda: _powers(form),
        lambda owned: f"{owned.power.name} {owned.summary} {owned.source}",
        lambda inner, found: column(*(_power_line(inner, owned) for owned in found), gap=0),
        "None yet. Paths grant them, and talents are bought.",
    )
    return stack(
        card(
            "Resources",
            Grid(*(_resource(form, resource) for resource in Resource), least=15),
            when(form, lambda: form.character.bonds, _bonds_held),
            aside=action_button(form, "Recover", pools.recover, "moon-stars", hint=_ABOUT_RECOVERY),
        ),
        card(
            "Techniques and traits",
            listing,
            starter_note(form, lambda: [owned.power for owned in _powers(form)]),
        ),
    )


def _resource(form: ArsForm, resource: Resource) -> QWidget:
    def most() -> int:
        return form.evaluation[f"available:{resource}"]

    def bonded() -> str:
        held = sum(bond.amount for bond in form.character.bonds if bond.resource is resource)
        return f"{numeral(held)} more bonded" if held else ""

    return gauge(
        form,
        resource.label,
        lambda: pools.left(form.character, resource, form.evaluation),
        lambda character, number: pools.set_left(character, resource, number),
        most=most,
        note=bonded,
        look="tile",
    )


def _bonds_held(form: ArsForm) -> QWidget:
    buttons = built_from(form, lambda: form.character.bonds[:_MOST_BONDS_SHOWN], _release_buttons)
    return captioned("Bonds held. Each ends only as its trait or technique allows.", buttons)


def _release_buttons(form: ArsForm, bonds: Sequence[Bond]) -> QWidget:
    def release(bond: Bond) -> QWidget:
        name = cut_short(bond.name, 9)
        words = f"Release {name} · {numeral(bond.amount)} {bond.resource.label}"
        return action_button(form, words, partial(pools.release, name=bond.name), "link-break")

    return flow(*map(release, bonds))


def _powers(form: ArsForm) -> list[PowerRow]:
    """List the traits and techniques, with those that can be used first."""
    # A change of `bonded` would make the list anew, and the button would lose the keyboard.
    every = [replace(owned, bonded=False) for owned in form.evaluation.details.powers]
    return sorted(every, key=lambda owned: not pools.can_be_used(owned.power))


def _power_line(form: ArsForm, owned: PowerRow) -> QWidget:
    power = owned.power
    buttons = [_use_button(form, power)] if pools.can_be_used(power) else []
    summary = f"{owned.summary} · {owned.source[:_LONGEST_SOURCE]}"
    return entry_line(power, summary, power.description, *buttons)


def _use_button(form: ArsForm, power: Power) -> QWidget:
    def verb() -> str:
        if not power.bonds.amount:
            return "Use"
        return "Release" if pools.is_bonded(form.character, power) else "Bond"

    button = action_button(form, verb, lambda character: _use_or_release(character, power))
    form.follow(lambda: f"{verb()} {power.name}", button.setAccessibleName)
    return button


def _use_or_release(character: ArsMemoriaCharacter, power: Power) -> ArsMemoriaCharacter:
    if power.bonds.amount and pools.is_bonded(character, power):
        return pools.release(character, power.name)
    return pools.use(character, power)
