"""Spell slots, and the spells that use them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.play.fight import rest_button
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.layout import Grid, captioned, card, column, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.play.lists import entry_line, searchable_list
from herofolio_forms.play.pools import tick_boxes
from herofolio_forms.play.rolls import action_button
from herofolio_rules.games.arrgs.model import Spell
from herofolio_rules.games.arrgs.play import casting
from herofolio_rules.text.wording import joined, numeral

_MOST_LEVELS = 30
_DAMAGE = "To do damage with a spell, attack with it under Fight."


def spells_page(form: ArrgsForm) -> QWidget:
    slots = built_from(form, partial(_slots_by_level, form), _slot_boxes)
    known = searchable_list(
        form,
        "Find a spell",
        lambda: sorted(form.character.spells, key=lambda spell: spell.level),
        lambda spell: f"{spell.name} level {spell.level} {spell.description}",
        _spell_lines,
        "No spells yet. Add them under Build, in Spells.",
    )
    return stack(
        card("Slots used", slots, aside=rest_button(form)),
        card("Spells", known, starter_note(form, lambda: form.character.spells), hint=_DAMAGE),
    )


def _slots_by_level(form: ArrgsForm) -> dict[int, int]:
    with_slots = [each for each in form.evaluation.details.spell_levels if each.slots > 0]
    return {each.level: each.slots for each in with_slots[:_MOST_LEVELS]}


def _slot_boxes(form: ArrgsForm, slots_by_level: dict[int, int]) -> QWidget:
    if not slots_by_level:
        return label("No slots yet. Add them under Build, in Spells.", "empty")
    levels = [_boxes_of_level(form, level, slots) for level, slots in slots_by_level.items()]
    return Grid(*levels, columns=3, least=14)


def _boxes_of_level(form: ArrgsForm, level: int, slots: int) -> QWidget:
    name = f"Level {numeral(level)}"
    used = tick_boxes(
        form,
        f"{name} slot",
        lambda: slots,
        lambda: form.character.play.used(level),
        lambda character, ticked: casting.set_slots_used(character, level, ticked),
    )
    return captioned(name, used)


def _spell_lines(form: ArrgsForm, found: Sequence[Spell]) -> QWidget:
    return column(*(_spell_line(form, spell) for spell in found), gap=0)


def _spell_line(form: ArrgsForm, spell: Spell) -> QWidget:
    cast = action_button(
        form,
        "Cast",
        partial(casting.cast, spell=spell),
        enabled=lambda: not casting.why_not(form.character, form.evaluation, spell),
    )
    cast.setAccessibleName(f"Cast {spell.name}")
    summary = joined(" · ", f"Level {numeral(spell.level)}", spell.damage, spell.costs_in_words)
    return entry_line(spell, summary, spell.description, cast)
