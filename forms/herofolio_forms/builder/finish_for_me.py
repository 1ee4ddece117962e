"""“Finish this for me”: chance fills what is still open, from the packs that the player ticks."""

from functools import partial
from random import Random
from typing import Generic

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import OptionCard
from herofolio_forms.kit.layout import card, column, discard, fill
from herofolio_rules.documents.character import C
from herofolio_rules.evaluation.results import Level
from herofolio_rules.ideas.finishing import Finisher, finish_for_me, optional_packs
from herofolio_rules.text.wording import counted, quoted

_HINT = "Chance fills in what is still open, and keeps all that you chose."


def finish_for_me_card(finisher: Finisher[C], form: Form[C]) -> QWidget:
    """Make the card with the button, and a tick box for each of the player's packs."""
    return _FinishForMe(finisher, form).card


class _FinishForMe(Generic[C]):
    def __init__(self, finisher: Finisher[C], form: Form[C]) -> None:
        self._finisher, self._form = finisher, form
        self._ticked: set[str] = set()
        self._boxes: dict[str, OptionCard] = {}
        choices = QFrame()
        self._choices_layout = fill(QVBoxLayout(choices), gap=0)
        form.follow(self._pack_names, self._show_packs)
        self.card = card(
            "Short of time, or of ideas?",
            column(label(_HINT, "muted"), choices),
            aside=button("Finish this for me", self._press, "magic-wand"),
        )

    def _pack_names(self) -> list[str]:
        form = self._form
        return optional_packs(form.character, form.document.rules, form.host.packs.offers)

    def _show_packs(self, names: list[str]) -> None:
        for box in self._boxes.values():
            discard(box)
        self._boxes = {}
        for name in names:
            title = f"Also draw on {quoted(name, 'a pack with no name')}"
            box = OptionCard(title, "", partial(self._toggle, name), switch=True)
            box.display(name in self._ticked)
            self._choices_layout.addWidget(box)
            self._boxes[name] = box

    def _toggle(self, name: str) -> None:
        self._ticked ^= {name}
        self._boxes[name].display(name in self._ticked)

    def _press(self) -> None:
        form, before = self._form, self._form.character
        if form.edit(self._finish):
            form.host.tell(_outcome(form.character != before, form.evaluation.count(Level.TODO)))

    def _finish(self, character: C) -> C:
        rules, offers = self._form.document.rules, self._form.host.packs.offers
        return finish_for_me(character, rules, self._finisher, Random(), offers, self._ticked)


def _outcome(changed: bool, still_open: int) -> str:
    if not changed:
        return "What is still open is yours to decide."
    done = "Filled in"
    if still_open:
        done += f", but for {counted(still_open, 'thing')} that you must decide"
    return f"{done}. For another result, undo and try again."
