"""Traits and equipment, which no budget counts."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import card, column, row
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import sized
from herofolio_rules.games.arkanthia import pack_categories as categories
from herofolio_rules.games.arkanthia.book import DAMAGE_DICE
from herofolio_rules.games.arkanthia.model import Equipment, Trait, TraitKind

_KINDS = (
    Option(TraitKind.BOON, "Boon", "It works in your favour."),
    Option(TraitKind.WEAKNESS, "Weakness", "It works against you."),
    Option(TraitKind.FEAR, "Fear", "You gain one whenever Mental Resilience falls to 0."),
)
_DICE = tuple(f"d{sides}" for sides in DAMAGE_DICE)
_SUMMARY_CHARACTERS = 200


def traits_section(form: ArkanthiaForm) -> QWidget:
    rows = Rows(
        form,
        "traits",
        "trait",
        _trait_row,
        new=Trait(),
        empty="None yet. A boon might be “Eyes of an owl”, and a fear “Deep water”.",
        category=categories.TRAITS,
        page_size=8,
    )
    return card("Boons, weaknesses and fears", rows)


def equipment_section(form: ArkanthiaForm) -> QWidget:
    rows = Rows(
        form,
        "equipment",
        "item",
        _item_row,
        new=Equipment(),
        empty="Nothing yet. Start with a weapon, the tools of your trade and a few coins.",
        category=categories.EQUIPMENT,
        page_size=8,
    )
    return card("What you carry", rows)


def _trait_row(form: ArkanthiaForm) -> QWidget:
    name = text(form, "name", "Trait's name", "Name this trait", bare=True)
    return column(
        row((name, 1), column(None, one_of(form, "kind", _KINDS), None, gap=0)),
        paragraph(form, "description", "What it does", "What does it do?", 1, bare=True),
        gap=6,
    )


def _item_row(form: ArkanthiaForm) -> QWidget:
    damage = text(form, "damage", "Damage", bare=True, suggestions=_DICE)
    sized(damage, width=6.5)
    name = text(form, "name", "Item's name", "Name this item", bare=True)
    line = row((name, 1), damage, number(form, "quantity", "Quantity", least=0, bare=True))
    summary = live_label(
        form, lambda: " ".join(form.get("description")[:_SUMMARY_CHARACTERS].split())
    )
    return row_drawer(form, "item", ("description",), _item_description, line, summary)


def _item_description(form: ArkanthiaForm) -> QWidget:
    return paragraph(form, "description", "Description", "Anything special about it", bare=True)
