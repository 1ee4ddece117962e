"""Spell slots and spells."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.parts import cost_fields, row_summary
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import GAP
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.model import Spell


def spells_section(form: ArrgsForm) -> QWidget:
    def add_level() -> None:
        form.edit(changes.add_spell_level, "spell_slots")

    slots = Rows(
        form,
        "spell_slots",
        "level of slots",
        _slots_row,
        empty="No slots yet. Each one becomes a box to tick on your sheet.",
        adders=[button("Add a level of slots", add_level, "plus", "quiet")],
        words=lambda slots: f"Level {slots.level}",
        page_size=10,
    )
    known = Rows(
        form,
        "spells",
        "spell",
        _spell_row,
        new=Spell(),
        empty="Take a spell from a pack, or write your own.",
        category=categories.SPELLS,
        ideas=6,
        page_size=8,
    )
    return stack(card("Spell slots", slots), card("Spells", known))


def _slots_row(form: ArrgsForm) -> QWidget:
    return row(
        _captioned_number(form, "level", "Level", "Level of these slots"),
        _captioned_number(form, "slots", "Slots", "Number of slots"),
        None,
        gap=3 * GAP,
    )


def _spell_row(form: ArrgsForm) -> QWidget:
    name = text(form, "name", "Spell's name", "Name this spell", bare=True)
    top = row((name, 1), _captioned_number(form, "level", "Level", "Spell's level"), gap=12)
    summary = row_summary(form, categories.spell_facts)
    keys = ("description", "damage", "action_points", "vitality_cost", "swift")
    opened = not form.get("name")
    return row_drawer(form, "spell", keys, _spell_details, top, summary, opened=opened)


def _spell_details(form: ArrgsForm) -> QWidget:
    return column(
        paragraph(form, "description", "What it does", bare=True),
        cost_fields(form),
        text(form, "damage", "Damage, if any", "Such as 1d6"),
    )


def _captioned_number(form: ArrgsForm, key: str, caption: str, name: str) -> QWidget:
    return row(label(caption, "caption", wrap=False), number(form, key, name, least=0, bare=True))
