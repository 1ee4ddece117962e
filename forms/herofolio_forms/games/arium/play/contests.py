"""Opposed Tests and group Tests."""

from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.play.situation import Keys, OtherSide, Situation, Table
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.layout import card, flow, stack
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import Setting, dial, headed, pick, tick
from herofolio_rules.games.arium.play_state import Purpose

_RIVALS = (
    Option(False, "The GM", "You win a tie."),
    Option(True, "A player", "The two of you agree on a tie."),
)


class Opponent:
    """The other side of an opposed Test."""

    def __init__(self, form: Table) -> None:
        self._side = OtherSide(form, "The other side", 3, rolled=False)
        self._player, self._least = Setting(form, False), Setting(form, 1)

    def keys(self) -> dict[str, Any]:
        ours = {"against_player": self._player.value, "target": self._least.value}
        return self._side.keys() | ours

    def widget(self, form: Table, *more: QWidget) -> QWidget:
        return flow(
            self._side.widget(form),
            pick(self._player, _RIVALS, "Played by", form=form),
            dial(self._least, "Fewest Hits to win", 1, form=form),
            *more,
            gap=2 * GAP,
        )


def opposed(form: Table) -> QWidget:
    situation, opponent, surprise = Situation(form), Opponent(form), Setting(form, False)

    def keys() -> dict[str, Any]:
        return opponent.keys() | {
            "purpose": Purpose.SURPRISE if surprise.value else Purpose.OPPOSED
        }

    ambush = tick(surprise, "Surprise", "Against their Awareness. Winning earns a free turn.")
    return stack(
        card(
            "1. Who stands against you?",
            opponent.widget(form, headed("Before a fight", ambush)),
            hint="Most Hits wins. If neither side has enough, both fail.",
        ),
        *_then_roll(form, situation, Purpose.OPPOSED, keys),
    )


def group(form: Table) -> QWidget:
    situation, objective, passed = Situation(form), Setting(form, 2), Setting(form, 0)
    numbers = flow(
        situation.targets(form),
        dial(objective, "Objective", 1),
        dial(passed, "Others who passed", 0),
        gap=2 * GAP,
    )
    return stack(
        card(
            "1. How is the group doing?",
            numbers,
            hint="Everyone makes the Test. The Objective is how many must pass.",
        ),
        *_then_roll(
            form,
            situation,
            Purpose.GROUP,
            lambda: {"objective": objective.value, "passed": passed.value},
        ),
    )


def _then_roll(form: Table, situation: Situation, purpose: Purpose, keys: Keys) -> list[QWidget]:
    return [
        situation.card(form, "2. Tick what applies"),
        card("3. Roll", situation.attributes(form, purpose, keys)),
    ]
