"""The d20, its split over the four abilities, and what derives from them."""

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from herofolio_assets import ROOT
from herofolio_forms.builder.common import names_and_portrait
from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.explained import explained_figure
from herofolio_forms.kit.figures import figure, live_label, score
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import Grid, card, column, fill, flow, row, stack
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.look.lengths import GAP
from herofolio_rules.games.arrgs.book import DIE, Ability
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.play import odds
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import counted, numeral

# The book doesn't describe the abilities, so these say what uses each.
_HINTS = {
    Ability.STRENGTH: "Athletics and melee",
    Ability.AGILITY: "Initiative, riding and missiles",
    Ability.INTELLECT: "Arcana, Craft, Knowledge and more",
    Ability.CHARISMA: "Discipline and Influence",
}


def abilities_section(form: ArrgsForm) -> QWidget:
    scores = [
        score(form, f"abilities.{ability}", ability.label, hint, value=ability.value, least=0)
        for ability, hint in _HINTS.items()
    ]
    derived = Grid(
        explained_figure(form, "vitality", "Pays for actions, and takes damage", strong=True),
        figure(form, "initiative"),
        explained_figure(form, "action_points", "For actions on your turn"),
        explained_figure(form, "additional_action_points", "For Swift and Immediate actions"),
        columns=2,
        least=16,
    )
    return stack(
        card("Who are you?", names_and_portrait(form)),
        card(
            "Roll and split",
            _d20_controls(form),
            form.anchor("abilities", Grid(*scores, least=9.5)),
        ),
        card(
            "What follows from them",
            derived,
        ),
    )


def _d20_controls(form: ArrgsForm) -> QWidget:
    def roll() -> None:
        form.edit(lambda character: changes.roll_d20(character, Random()), "roll")

    def enter(face: int, typed: bool) -> None:
        # No face of the die is 0, so that stands for not having rolled.
        form.set("roll", face or None, typing=typed)

    entered = Stepper("The d20", enter, 0, DIE)
    form.watch(lambda: entered.display(form.character.roll or 0))
    form.anchor("roll", entered.box)
    controls = flow(
        button("Roll the d20", roll, "dice-five", "primary"),
        row(label("or enter a real die", "muted", wrap=False), entered),
        gap=12,
    )
    remarks = column(
        live_label(form, lambda: _describe_points_left(form), ""),
        live_label(form, lambda: _describe_luck(form)),
        gap=0,
    )
    words = column(None, remarks, controls, None)
    return row(_die_picture(form), (words, 1), gap=2 * GAP)


def _die_picture(form: ArrgsForm) -> QWidget:
    def face() -> str:
        roll = form.character.roll
        if roll is None:
            return "?"
        return numeral(roll) if 0 < roll <= DIE else "!"

    die, number = Picture(ROOT / "emblems" / "arrgs.svg", 6.5), live_label(form, face, "number")
    number.setAlignment(Qt.AlignmentFlag.AlignCenter)
    fill(QVBoxLayout(die), number)
    return die


def _describe_luck(form: ArrgsForm) -> str:
    roll = form.character.roll
    if roll is None or not 0 < roll <= DIE:
        return ""
    return f"A d20 gives {roll} or more {percent(odds.at_least(roll))} of the time."


def _describe_points_left(form: ArrgsForm) -> str:
    left = form.evaluation.budgets["ability_points"].left
    if form.character.roll is None:
        return "Not rolled yet."
    if left == 0:
        return "Every point is placed."
    if left > 0:
        return f"{counted(left, 'point')} left to place."
    return f"{counted(-left, 'point')} too many."
