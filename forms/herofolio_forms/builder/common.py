"""The parts of a form that every game shares: names, notes and house rules."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from herofolio_forms.binding.form import D, Form
from herofolio_forms.builder.remedies import ALLOW
from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.builder.table_rules import awards, rules_of_play
from herofolio_forms.kit.basics import Pressable, button, icon, label, set_tip
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, fill, row, stack
from herofolio_forms.kit.pictures import Portrait
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.results import Budget
from herofolio_rules.text.wording import numeral

_LONGEST_EXPLANATION = 400


def names_and_portrait(form: Form[Doc]) -> QWidget:
    """Make the fields for the character's name, the player's and the portrait."""
    portrait = Portrait(6.4)
    choose = Pressable("Choose a portrait", form.host.choose_portrait, "option")
    set_tip(choose, "Choose a picture. You can also drop one on the window, or paste one.")
    invitation = column(None, icon("image"), label("Add a portrait", "small"), None, gap=4)
    for words in invitation.findChildren(QLabel):
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    sized(invitation, width=6.4, height=8)
    fill(choose.content, portrait, invitation, margins=3)
    remove = button("Remove", lambda: form.set("portrait", ""), "trash", "aside")
    remove.setAccessibleName("Remove the portrait")
    damage = label("", "small")
    fields = column(
        text(form, "name", "Name", "What are they called?"),
        text(form, "player", "Player", "Your own name"),
        damage,
        None,
    )
    picture = column(form.anchor("portrait", choose), remove, None, gap=2)
    whole = row((fields, 1), picture, gap=2 * GAP)

    def show(stored: str) -> None:
        portrait.display(stored)
        portrait.setVisible(portrait.image is not None)
        invitation.setVisible(portrait.image is None)
        remove.setVisible(bool(stored))
        damage.setText(portrait.damage)
        damage.setVisible(bool(portrait.damage))

    form.follow(lambda: form.get("portrait"), show)
    return whole


def _notes(form: Form[Doc]) -> QWidget:
    return card("Notes", paragraph(form, "notes", "Notes", "History, debts, goals…", 22, bare=True))


def adjustments(form: Form[Doc]) -> QWidget:
    """Make the list of house rules that each add an amount to one number."""
    rows = Rows(
        form,
        "house_rules.adjustments",
        "adjustment",
        _adjustment,
        new=Adjustment(amount=1),
        empty="None yet. Troll blood might give 2 more Health, or a kind GM more points to spend.",
        words=lambda adjustment: f"{adjustment.label} {adjustment.target}",
    )
    hint = "Each also changes whatever follows from its number."
    return card("Adjustments", rows, hint=hint)


def _house_rules(form: Form[Doc]) -> QWidget:
    allowed = Rows(
        form,
        "house_rules.allowed",
        "exception",
        lambda inner: live_label(inner, lambda: _allowed_problem(inner), ""),
        empty=f"Nothing yet. When the GM lets you break a rule, press “{ALLOW}” beside the "
        "problem.",
    )
    cards = [
        rules_of_play(form),
        adjustments(form),
        card("Allowed by the GM", allowed),
        awards(form),
    ]
    if form.host.game_card:
        cards.append(form.host.game_card(form))
    return stack(*cards)


def _adjustment(form: Form[Doc]) -> QWidget:
    def target_of(budget: Budget) -> str:
        return f"budget:{budget.key}" if budget.key in form.evaluation.values else budget.key

    def targets() -> list[Option]:
        values, budgets = form.evaluation.values.values(), form.evaluation.budgets.values()
        return [
            *(Option(value.key, value.label) for value in values),
            *(Option(target_of(budget), f"{budget.label} to spend") for budget in budgets),
        ]

    def explanation() -> str:
        target = folded(form.get("target"))
        for value in form.evaluation.values.values():
            if folded(value.key) == target:
                return value.explanation[:_LONGEST_EXPLANATION]
        budget = form.evaluation.budgets.get(target)
        return f"{budget.label} to spend: {numeral(budget.total)} in all" if budget else ""

    change = row(
        number(form, "amount", "Amount", bare=True),
        (dropdown(form, "target", "What it changes", targets, bare=True, unset="To what?"), 1),
    )
    why = text(form, "label", "Reason", "Why? Troll blood, say", bare=True)
    return column(Grid(change, why, least=17), live_label(form, explanation), gap=4)


def _allowed_problem(form: Form[Doc]) -> str:
    allowance = form.get()
    for problem in form.evaluation.problems:
        if problem.allowed and problem.allowance == allowance:
            return problem.message
    return "Something that the character no longer does. This can be removed."


def common_sections() -> GameForm[Doc, D]:
    """Return the sections that follow every game's own."""
    return (
        Section(
            "Notes",
            "note-pencil",
            "Anything else worth remembering. It is printed on the sheet.",
            ("notes",),
            _notes,
            later=True,
        ),
        Section(
            "House rules",
            "house-line",
            "Your table's word beats the book's. Change any number here, and say why.",
            ("house_rules", "play"),
            _house_rules,
            later=True,
        ),
    )
