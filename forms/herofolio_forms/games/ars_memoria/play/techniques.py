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
from herofolio_rules.games.ars_memoria.book import Resource, TalentKind
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Bond
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.text.wording import numeral


def techniques(form: ArsForm) -> QWidget:
    def powers() -> list[PowerRow]:
        # Each button follows its own bond, so that the list stays put and keeps the focus.
        every = [replace(held, bonded=False) for held in form.evaluation.details.powers]
        return sorted(every, key=lambda held: not _usable(held))

    def bonds(inner: ArsForm) -> QWidget:
        return captioned(
            "Bonds held", built_from(inner, lambda: inner.character.bonds[:30], _bonds)
        )

    listing = searchable_list(
        form,
        "Find a technique or a trait",
        powers,
        lambda held: f"{held.power.name} {held.summary} {held.source}",
        lambda inner, found: column(*(_power(inner, held) for held in found), gap=0),
        "None yet. Paths grant them, and talents are bought.",
    )
    hint = "Fills Health, Focus, Stamina and Mana, when the GM says so. Bonds stay."
    return stack(
        card(
            "Resources",
            Grid(*(_resource(form, resource) for resource in Resource), least=15),
            when(form, lambda: form.character.bonds, bonds),
            aside=action_button(form, "Recover", pools.restore, "moon-stars", hint=hint),
        ),
        card(
            "Techniques and traits",
            listing,
            starter_note(form, lambda: [p.power for p in powers()]),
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


def _bonds(form: ArsForm, bonds: Sequence[Bond]) -> QWidget:
    def release(bond: Bond) -> QWidget:
        name = cut_short(bond.name, 9)
        words = f"Release {name} · {numeral(bond.amount)} {bond.resource.label}"
        return action_button(form, words, partial(pools.release, name=bond.name), "link-break")

    return flow(*map(release, bonds))


def _usable(held: PowerRow) -> bool:
    return held.power.kind is TalentKind.TECHNIQUE or bool(held.power.bonds.amount)


def _power(form: ArsForm, held: PowerRow) -> QWidget:
    def verb() -> str:
        if not power.bonds.amount:
            return "Use"
        return "Release" if pools.holds(form.character, power) else "Bond"

    def act(character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
        if verb() == "Release":
            return pools.release(character, power.name)
        return pools.use(character, power)

    power, buttons = held.power, []
    if _usable(held):
        buttons.append(action_button(form, verb, act))
        form.follow(lambda: f"{verb()} {power.name}", buttons[0].setAccessibleName)
    return entry_line(power, f"{held.summary} · {held.source[:60]}", power.description, *buttons)
