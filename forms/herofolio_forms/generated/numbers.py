"""The numbers that a player sets."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_forms.generated.form_type import FileForm, key_in, standing
from herofolio_forms.kit.basics import button, clipped, cut_short, label, set_tip, styled
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.fields import number as stepper
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import column, row
from herofolio_forms.kit.note import hide_note, show_note
from herofolio_forms.look.lengths import sized
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import DIE_SIZES, Show
from herofolio_rules.game_files.play.rolling import how_it_is_rolled, rolled_score
from herofolio_rules.game_files.written import Written
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.numbers import read_decimal
from herofolio_rules.text.wording import joined, numeral

_LONGEST_REASON = 200
_MOST_DOTS = 12


def number_tile(form: FileForm, number: parts.Number) -> QWidget:
    """Make a tile: the number's label, its box, what it is for, and what it comes to."""
    heading = label(number.label, "heading")
    remarks = [live_label(form, lambda: _as_shown(form, number), "caption")]
    remarks += [label(number.about, "small")] if number.about else []
    remarks.append(live_label(form, lambda: _with_additions(form, number), "caption"))
    for each in (heading, *remarks):
        each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    box = row(None, number_box(form, number, large=True), None, gap=0)
    return column(heading, box, *remarks, None, gap=2, margins=(4, 10), look="tile")


def number_box(form: FileForm, number: parts.Number, *, large: bool = False) -> QWidget:
    """Make what the number is set with, which has no caption."""
    key, least, most = key_in(number), _fixed(number.min), _fixed(number.max)
    if number.decimals:
        return _DecimalBox(form, number).box
    if number.show is Show.DIE:
        sizes = [n for n in (0, *DIE_SIZES) if (least or 0) <= n and (most is None or n <= most)]
        dice = [Option(size, f"d{size}" if size else "None") for size in sizes]
        return sized(dropdown(form, key, number.label, dice, bare=True, unset="None"), width=5.5)
    return stepper(
        form, key, number.label, least=least, most=most, bare=True, large=large, hint=number.about
    )


def roll_button(form: FileForm, numbers: Sequence[parts.Number]) -> QWidget:
    """Make a button that rolls each of `numbers`, as one step that can be undone."""
    ways = {how_it_is_rolled(standing(form), number, form.place) for number in numbers}
    what = numbers[0].label if len(numbers) == 1 else "them all"
    press = partial(form.edit, partial(_rolled, form, numbers), key_in(numbers[0]))
    widget = button(cut_short(f"Roll {what}", 13), press, "dice-five")
    set_tip(widget, joined("; ", *sorted(ways)))
    return widget


def _rolled(form: FileForm, numbers: Sequence[parts.Number], character: Character) -> Character:
    now, row_path = standing(form), form.place
    for number in numbers:
        if now.in_use(number, row_path):
            score = rolled_score(now, number, Dice(), row_path)
            character = edits.put(character, number.path(row_path), score)
    return character


def _fixed(written: Written | None) -> int | None:
    """Only a limit that never moves stops the buttons."""
    return None if written is None or written.constant is None else int(written.constant)


def _as_shown(form: FileForm, number: parts.Number) -> str:
    """The number as dots or as a word, if that is how it is shown."""
    now = standing(form)
    entered, most = now.entered(number), now.range_of(number).most
    if number.show is Show.DOTS and most is not None and 0 <= entered <= most <= _MOST_DOTS:
        return "●" * int(entered) + "○" * int(most - entered)
    return "" if isinstance(number.show, Show) else now.program.shown(number, entered)


def _with_additions(form: FileForm, number: parts.Number) -> str:
    value = form.evaluation.values[number.key]
    if value.amount == standing(form).entered(number):
        return ""
    return f"Now {value.shown}: {clipped(value.reason, _LONGEST_REASON)}"


class _DecimalBox:
    """While its text means no number, the character has the one from before the typing began."""

    def __init__(self, form: FileForm, number: parts.Number) -> None:
        self._form, self._number, self._key = form, number, key_in(number)
        self.box = sized(styled(line_edit(number.label), "number"), width=5.5)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._before: object = None
        self._is_typing = False
        self._complaint = ""
        self.box.textEdited.connect(self._take)
        self.box.editingFinished.connect(self._finish)
        form.follow(self._stored, self._show)
        form.anchor(self._key, self.box)

    def _stored(self) -> str:
        return numeral(standing(self._form).entered(self._number, self._form.place))

    def _show(self, stored: str) -> None:
        if not self._is_typing:
            self._before, self._complaint = None, ""
            self.box.setText(stored)

    def _take(self, typed: str) -> None:
        if self._before is None:
            self._before = self._form.get(self._key)
        try:
            amount: object = read_decimal(typed, self._number.decimals)
            self._complaint = ""
            hide_note(self.box)
        except HerofolioError as error:
            amount, self._complaint = self._before, str(error)
            if typed.strip(" -−+."):
                show_note(self.box, self._complaint)
        self._is_typing = True
        self._form.set(self._key, amount, typing=True)
        self._is_typing = False

    def _finish(self) -> None:
        if self._complaint:
            hide_note(self.box)
            self._form.host.tell(f"{self._complaint} {self._number.label} stays as it was.")
        self._before, self._complaint = None, ""
        self.box.setText(self._shown_or_typed())

    def _shown_or_typed(self) -> str:
        """The box's row may have just been removed, which is what took the cursor from it."""
        try:
            return self._stored()
        except LookupError:
            return self.box.text()
