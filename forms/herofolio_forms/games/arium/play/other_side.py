"""The controls for whoever stands against the character."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.situation import AttemptFields
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.layout import flow
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import Setting, headed, setting_chips, setting_stepper

_HITS_OR_DICE = (
    Option(True, "Hits", "They have rolled, and this is how many Hits they have."),
    Option(False, "Dice", "Roll this many dice for them."),
)
_GM_OR_PLAYER = (
    Option(False, "The GM", "You win a tie."),
    Option(True, "A player", "The two of you agree on a tie."),
)


class OtherSide:
    """Somebody who has rolled already and has a number of Hits, or has dice to be rolled."""

    def __init__(
        self, form: HeroForm, who: str, number: int = 0, *, has_rolled: bool = True
    ) -> None:
        self._who = who
        self._has_rolled, self._number = Setting(form, has_rolled), Setting(form, number)

    def fields(self) -> AttemptFields:
        """What the other side adds to an attempt."""
        if self._has_rolled.value:
            return {"their_hits": self._number.value}
        return {"their_dice": self._number.value}

    def controls(self, form: HeroForm) -> QWidget:
        """Make the number, and the chips that say whether it is Hits or dice."""
        chips = setting_chips(self._has_rolled, _HITS_OR_DICE, form=form)
        for widget in chips.findChildren(QWidget):
            widget.setAccessibleName(f"{self._who}: {widget.accessibleName()}")
        number = setting_stepper(self._number, self._who, 0, bare=True, form=form)
        return headed(self._who, flow(number, chips, gap=GAP))


class Rival:
    """The other side of an opposed Test, with who plays it and what it takes to win."""

    def __init__(self, form: HeroForm) -> None:
        self.side = OtherSide(form, "The other side", 3, has_rolled=False)
        self._is_player, self._fewest_hits = Setting(form, False), Setting(form, 1)

    def fields(self) -> AttemptFields:
        """What the rival adds to an attempt."""
        return {
            **self.side.fields(),
            "against_player": self._is_player.value,
            "target": self._fewest_hits.value,
        }

    def controls(self, form: HeroForm, *more: QWidget) -> QWidget:
        """Make the rival's controls, followed by any `more`."""
        return flow(
            self.side.controls(form),
            setting_chips(self._is_player, _GM_OR_PLAYER, "Played by", form=form),
            setting_stepper(self._fewest_hits, "Fewest Hits to win", 1, form=form),
            *more,
            gap=2 * GAP,
        )
