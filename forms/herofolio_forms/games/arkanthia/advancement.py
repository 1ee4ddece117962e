"""Levels, and what the story has granted outside the budgets."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arkanthia.attributes import pools
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.fields import counter, number, text
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, BOOK_ABILITIES, LATER_LEVEL_AP
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, Grant, GrantKind
from herofolio_rules.text.order import sort_key

_KINDS = (
    Option(GrantKind.ABILITY_POINTS, "AP to spend"),
    Option(GrantKind.ABILITY, "to one ability"),
    *(Option(GrantKind(key), f"to {key.title()}") for key in ATTRIBUTES),
)


def advancement(form: Form[ArkanthiaCharacter]) -> QWidget:
    grants = Rows(
        form,
        "grants",
        "grant",
        _grant,
        new=Grant(),
        empty="None yet. A winter with a master smith might be worth 2 points of Blacksmithing.",
        words=lambda grant: f"{grant.reason} {grant.ability} {grant.kind.label}",
        page_size=8,
    )
    hint = f"Each level brings {LATER_LEVEL_AP} AP. Attributes stay as they are."
    return stack(
        card("Level", counter(form, "level", "Your level", hint, least=1), pools(form)),
        card("Granted by the story", grants, hint="Points that the GM gives you cost nothing."),
    )


def _grant(form: Form[ArkanthiaCharacter]) -> QWidget:
    what = row(
        number(form, "points", "Points granted", bare=True),
        (dropdown(form, "kind", "What is granted", _KINDS, bare=True), 1),
    )
    why = text(form, "reason", "Reason", "What earned it?", bare=True)
    which = when(form, lambda: form.get("kind") is GrantKind.ABILITY, _which_ability)
    return column(Grid(what, why, least=17), which, gap=6)


def _which_ability(form: Form[ArkanthiaCharacter]) -> QWidget:
    def known() -> list[Option]:
        names = {line.name for line in form.evaluation.details.abilities if line.key}
        names |= {name for name, _ in BOOK_ABILITIES.values()}
        return [Option(name, name) for name in sorted(names, key=sort_key)]

    return dropdown(form, "ability", "Which ability", known, bare=True, unset="Which ability?")
