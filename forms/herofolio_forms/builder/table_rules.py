"""What the table and the GM have decided for a character: rules of play, and awards."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import option_card
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import card
from herofolio_forms.kit.rows import Rows
from herofolio_rules.documents.awards import AWARDS
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.house_rules import Award
from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.text.wording import counted, listed, quoted, signed


def rule_switches(
    form: Form[Doc], choices: Sequence[TableChoice], flip: Callable[[TableChoice], object]
) -> list[QWidget]:
    """Make a switch for each of `choices` that is a rule of play."""
    switches: list[QWidget] = []
    for choice in choices:
        if choice.is_rule_of_play:
            is_on, press = partial(form.get, choice.field), partial(flip, choice)
            switch = option_card(form, choice.label, choice.hint, is_on, press, switch=True)
            switches.append(form.anchor(choice.field, switch))
    return switches


def rules_of_play(form: Form[Doc]) -> QWidget:
    """Make the card of a character's own rules of play. In a party, they are set there."""
    choices = form.document.rules.table_choices
    return when(form, lambda: any(choice.is_rule_of_play for choice in choices), _rules_card)


def _rules_card(form: Form[Doc]) -> QWidget:
    def flip(choice: TableChoice) -> None:
        form.set(choice.field, not form.get(choice.field))

    def own_switches(inner: Form[Doc]) -> QWidget:
        switches = rule_switches(inner, inner.document.rules.table_choices, flip)
        return card("Optional rules", *switches, hint="In a party, the GM sets these for everyone.")

    def set_by_party(inner: Form[Doc]) -> QWidget:
        return card("Optional rules", live_label(inner, partial(_set_by_party, inner), "muted"))

    return built_from(
        form,
        lambda: form.document.rules.party is None,
        lambda inner, alone: own_switches(inner) if alone else set_by_party(inner),
    )


def _set_by_party(form: Form[Doc]) -> str:
    rules = form.document.rules
    choices = [choice for choice in rules.table_choices if choice.is_rule_of_play]
    states = [f"{each.label} is {'on' if form.get(each.field) else 'off'}." for each in choices]
    party = quoted(rules.party or "", "your party")
    return " ".join([*states, f"They are set in {party}, under “The table's choices”."])


def awards(form: Form[Doc]) -> QWidget:
    """Make the list of what the GM has awarded, which is there once something has been."""
    return when(form, lambda: form.get(AWARDS), _awards_card)


def _awards_card(form: Form[Doc]) -> QWidget:
    rows = Rows(form, AWARDS, "award", lambda inner: live_label(inner, lambda: _words(inner), ""))
    hint = "Remove one only if it was a mistake: its points go with it."
    return card("Awarded by the GM", rows, hint=hint)


def _words(form: Form[Doc]) -> str:
    award: Award = form.get()
    advance = form.document.rules.advance
    if budget := form.evaluation.budgets.get(award.budget):
        what = f"{budget.label} {signed(award.amount)}"
    elif advance and not award.budget:
        what = counted(1, advance.noun)
    else:
        what = award.as_words()
    if award.spent_on:
        return f"{what}, spent on {listed(award.spent_on)}"
    return f"{what}, waiting to be spent" if award.waiting else what
