"""Traits, equipment and spells, which no budget counts."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, dropdown, one_of
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import Grid, card, column, row
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import sized
from herofolio_rules.games.arkanthia import pack_categories as categories
from herofolio_rules.games.arkanthia.book import DAMAGE_DICE, WEAPON_ABILITIES
from herofolio_rules.games.arkanthia.model import Equipment, Spell, Trait, TraitKind
from herofolio_rules.text.wording import joined, tidy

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
        empty="Take a trait from a pack, or write your own.",
        category=categories.TRAITS,
        ideas=6,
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
        empty="Start with a weapon, the tools of your trade and a few coins.",
        category=categories.EQUIPMENT,
        ideas=6,
        page_size=8,
    )
    return card("What you carry", rows)


def spells_section(form: ArkanthiaForm) -> QWidget:
    rows = Rows(
        form,
        "spells",
        "spell",
        _spell_row,
        new=Spell(),
        empty="Take a spell from a pack, or write down one that your GM allows.",
        category=categories.SPELLS,
        ideas=6,
        page_size=8,
    )
    hint = "Casting without enough Mana empties it, and the GM decides what happens."
    return card("Spells", rows, hint=hint, aside=badge(form, "mana_points", "Mana Points"))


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
    summary = live_label(form, lambda: _item_summary(form.get()))
    return row_drawer(form, "item", ("description", "ability"), _item_details, line, summary)


def _item_summary(thing: Equipment) -> str:
    ability = f"Attacks with {thing.ability}" if thing.ability else ""
    return tidy(joined(" · ", ability, thing.description)[:_SUMMARY_CHARACTERS])


def _item_details(form: ArkanthiaForm) -> QWidget:
    def abilities() -> list[Option]:
        learned = (line.name for line in form.evaluation.details.abilities if line.key)
        names = dict.fromkeys((*WEAPON_ABILITIES, *learned))
        return [Option("", "Not chosen"), *(Option(name, name) for name in names)]

    return column(
        dropdown(form, "ability", "Attacks with", abilities, unset="Not chosen"),
        paragraph(form, "description", "Description", "Anything special about it", bare=True),
    )


def _spell_row(form: ArkanthiaForm) -> QWidget:
    name = text(form, "name", "Spell's name", "Name this spell", bare=True)
    cost = number(form, "mana", "Mana cost", least=0, bare=True)
    line = row((name, 1), label("Mana", "caption", wrap=False), cost)
    summary = live_label(form, lambda: categories.spell_effects(form.get())[:_SUMMARY_CHARACTERS])
    keys, opened = ("description", "damage", "healing"), not form.get("name")
    return row_drawer(form, "spell", keys, _spell_details, line, summary, opened=opened)


def _spell_details(form: ArkanthiaForm) -> QWidget:
    return column(
        paragraph(form, "description", "What it does", bare=True),
        Grid(
            text(form, "damage", "Damage, if any", "Such as 2d6", suggestions=_DICE),
            text(form, "healing", "Hit Points healed, if any", "Such as d8", suggestions=_DICE),
        ),
    )
