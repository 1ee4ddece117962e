"""Spell slots, and the spells that use them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.parts import ArrgsForm, details
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.layout import Grid, captioned, card, column, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.play.lists import line, searched
from herofolio_forms.play.pools import boxes
from herofolio_forms.play.rolls import action_button, each
from herofolio_rules.games.arrgs.model import Spell
from herofolio_rules.games.arrgs.play import pools
from herofolio_rules.text.wording import numeral

_MOST_LEVELS = 30


def spells(form: ArrgsForm) -> QWidget:
    def levels() -> list[tuple[int, int]]:
        return [(at.level, at.slots) for at in details(form).spell_levels if at.slots > 0]

    known = searched(
        form,
        "Find a spell",
        lambda: [spell for at in details(form).spell_levels for spell in at.spells],
        lambda spell: f"{spell.name} level {spell.level} {spell.description}",
        lambda inner, found: column(*(_spell(inner, spell) for spell in found), gap=0),
        "No spells yet. Add them under Build, in Spells.",
    )
    hint = "Restores Vitality, Action Points and spell slots."
    rest = action_button(form, "Rest", pools.rest, "moon-stars", hint=hint)
    return stack(
        card("Slots used", each(form, levels, _slots), aside=rest),
        card("Spells", known, starter_note(form, lambda: form.character.spells)),
    )


def _slots(form: ArrgsForm, levels: Sequence[tuple[int, int]]) -> QWidget:
    def of_level(level: int, count: int) -> QWidget:
        name = f"Level {numeral(level)}"
        used = boxes(
            form,
            f"{name} slot",
            lambda: count,
            lambda: form.character.play.used(level),
            lambda character, ticked: pools.set_slots_used(character, level, ticked),
        )
        return captioned(name, used)

    if not levels:
        return label("No slots yet. Add them under Build, in Spells.", "empty")
    return Grid(*(of_level(*each) for each in levels[:_MOST_LEVELS]), columns=3, least=14)


def _spell(form: ArrgsForm, spell: Spell) -> QWidget:
    def castable() -> bool:
        character = form.character
        return (
            not pools.needs_slot(character, spell) or pools.slots_left(character, spell.level) > 0
        )

    cast = action_button(form, "Cast", partial(pools.cast, spell=spell), enabled=castable)
    cast.setAccessibleName(f"Cast {spell.name}")
    return line(spell, f"Level {numeral(spell.level)}", spell.description, cast)
