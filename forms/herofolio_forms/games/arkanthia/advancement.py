"""Levels, and what the story has granted outside the budgets."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.attributes import pool_figures
from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.fields import counter, number, text
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, BOOK_ABILITIES, LATER_LEVEL_AP
from herofolio_rules.games.arkanthia.model import Grant, GrantKind
from herofolio_rules.text.order import sort_key

_KINDS = (
    Option(GrantKind.ABILITY_POINTS, "AP to spend"),
    Option(GrantKind.ABILITY, "to one ability"),
    *(Option(GrantKind(key), f"to {key.title()}") for key in ATTRIBUTES),
)


def advancement_section(form: ArkanthiaForm) -> QWidget:
    grants = Rows(
        form,
        "grants",
        "grant",
        _grant_row,
        new=Grant(),
        empty="None yet. A winter with a master smith might be worth 2 points of Blacksmithing.",
        words=lambda grant: f"{grant.reason} {grant.ability} {grant.kind.label}",
        page_size=8,
    )
    hint = f"Each level brings {LATER_LEVEL_AP} AP. Attributes stay as they are."
    return stack(
        card("Level", counter(form, "level", "Your level", hint, least=1), pool_figures(form)),
        card("Granted by the story", grants, hint="Points that the GM gives you cost nothing."),
    )


def _grant_row(form: ArkanthiaForm) -> QWidget:
    what = row(
        number(form, "points", "Points granted", bare=True),
        (dropdown(form, "kind", "What is granted", _KINDS, bare=True), 1),
    )
    why = text(form, "reason", "Reason", "What earned it?", bare=True)
    which = when(form, lambda: form.get("kind") is GrantKind.ABILITY, _which_ability)
    return column(Grid(what, why, least=17), which, gap=6)


def _which_ability(form: ArkanthiaForm) -> QWidget:
    def known() -> list[Option]:
        names = {line.name for line in form.evaluation.details.abilities if line.key}
        names |= {ability.name for ability in BOOK_ABILITIES.values()}
        return [Option(name, name) for name in sorted(names, key=sort_key)]

    return dropdown(form, "ability", "Which ability", known, bare=True, unset="Which ability?")
