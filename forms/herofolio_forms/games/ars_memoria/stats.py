"""Three pairs of stats, and the attribute and the resource that each pair gives."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.chances import task_bars
from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import tool
from herofolio_forms.kit.figures import figure, score
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.odds import OddsChart
from herofolio_rules.games.ars_memoria.book import RESOURCES, STATS, Attribute, Stat
from herofolio_rules.games.ars_memoria.creation import changes

_USES = {
    Attribute.MIND: "Spend 1 Focus to reroll a d20 before you hear how it went.",
    Attribute.BODY: "Spend 1 Stamina to reroll a d20 after you hear how it went.",
    Attribute.SOUL: "Mana pays for the techniques that ask for it.",
}


def stats(form: ArsForm) -> QWidget:
    """Make the step for the six stats, with a card for each attribute."""
    return form.anchor("stats", stack(*(_pair(form, attribute) for attribute in Attribute)))


def _stat(form: ArsForm, stat: Stat) -> QWidget:
    odds = OddsChart(f"{stat.label}: the chance of passing a task of each rank", 4.6)
    form.follow(lambda: task_bars(form.evaluation[stat]), odds.display)
    tile = score(form, f"stats.{stat}", stat.label, value=stat)
    return column(tile, row(odds, margins=(4, 0, 4, 6)), gap=0, look="tile")


def _pair(form: ArsForm, attribute: Attribute) -> QWidget:
    one, other = STATS[attribute]
    first, second = _stat(form, one), _stat(form, other)
    swap = tool(
        "arrows-left-right",
        f"Swap {one.label} and {other.label}",
        lambda: form.edit(lambda c: changes.swap_pair(c, attribute), f"stats.{one}"),
        "step",
    )
    form.follow(lambda: form.get(f"stats.{one}") != form.get(f"stats.{other}"), swap.setEnabled)
    results = Grid(figure(form, attribute), figure(form, RESOURCES[attribute], strong=True))
    pair = row((first, 1), swap, (second, 1))
    return card(attribute.label, column(pair, results), hint=_USES[attribute])
