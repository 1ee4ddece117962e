"""The controls for an action's choices."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import cut_short, escape_ampersands, named, set_tip
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.inputs import Dropdown, Stepper
from herofolio_forms.kit.layout import column, flow
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.play.settings import headed
from herofolio_rules.documents.document import Doc
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import ActionChoice, Amount, Pick, Tick
from herofolio_rules.text.wording import joined

# Takes the key of a choice, and its new answer.
SetAnswer = Callable[[str, bool | int | str], object]

# The chips of a `Pick` stay on one line, so with more than this it is a drop-down.
_MOST_CHIPS, _MOST_LETTERS = 4, 44
_MOST_CHOICES = 60
_LONGEST_LABEL = 12


def choice_controls(
    form: Form[Doc], choices: Sequence[ActionChoice], read: Callable[[], Setup], answer: SetAnswer
) -> QWidget:
    """Make a chip for each tick, over the other choices. `read` gives the present answers."""
    ticks: dict[str, list[QWidget]] = {}
    others = []
    for choice in choices[:_MOST_CHOICES]:
        match choice:
            case Tick():
                ticks.setdefault(choice.group, []).append(_tick(form, choice, read, answer))
            case Amount():
                shown = partial(_amount_of, read, choice)
                others.append(amount_stepper(form, choice, shown, partial(answer, choice.key)))
            case Pick():
                others.append(_pick(form, choice, read, answer))
    groups: list[QWidget] = []
    for caption, chips in ticks.items():
        groups.append(headed(caption, flow(*chips, gap=4)) if caption else flow(*chips, gap=4))
    if others:
        groups.append(flow(*others, gap=GAP + 2))
    return column(*groups)


def amount_stepper(
    form: Form[Doc],
    amount: Amount,
    read: Callable[[], int],
    change: Callable[[int], object],
    whose: str = "",
) -> QWidget:
    """Make − 2 + under the label of `amount`, with `whose` before it: "Their"."""
    name = joined(" ", whose, amount.label)
    stepper = Stepper(name, lambda number, typed: change(number), amount.least, amount.most)
    stepper.box.setKeyboardTracking(False)
    set_tip(stepper.box, amount.hint)
    form.watch(lambda: stepper.display(read()))
    return headed(cut_short(name, _LONGEST_LABEL), stepper)


def _amount_of(read: Callable[[], Setup], amount: Amount) -> int:
    return read().amount(amount)


def _tick(form: Form[Doc], tick: Tick, read: Callable[[], Setup], answer: SetAnswer) -> QWidget:
    widget = _short_chip(
        form,
        tick.label,
        lambda: read().ticked(tick),
        lambda: answer(tick.key, not read().ticked(tick)),
        tick.hint,
    )
    return named(widget, joined(": ", tick.group, tick.label))


def _pick(form: Form[Doc], pick: Pick, read: Callable[[], Setup], answer: SetAnswer) -> QWidget:
    keys = [each.key for each in pick.alternatives]
    letters = sum(len(each.label) for each in pick.alternatives)
    if len(keys) > _MOST_CHIPS or letters > _MOST_LETTERS:
        dropdown = Dropdown(pick.label, lambda index: answer(pick.key, keys[index]))
        dropdown.offer([each.label for each in pick.alternatives])
        form.watch(lambda: dropdown.setCurrentIndex(keys.index(read().picked(pick))))
        return headed(pick.label, sized(dropdown, width=10))
    chips = []
    for each in pick.alternatives:
        is_picked, choose = partial(_is_picked, read, pick, each.key), partial(answer, pick.key)
        chips.append(
            _short_chip(form, each.label, is_picked, partial(choose, each.key), each.detail)
        )
    return headed(pick.label, flow(*chips, gap=4))


def _is_picked(read: Callable[[], Setup], pick: Pick, key: str) -> bool:
    return read().picked(pick) == key


def _short_chip(
    form: Form[Doc], name: str, lit: Callable[[], bool], press: Callable[[], object], hint: str
) -> QWidget:
    """A chip can't wrap, so a long name is whole only in its tooltip."""
    short = cut_short(name, _LONGEST_LABEL)
    widget = chip(form, name, lit, press, hint if short == name else joined("\n", name, hint))
    widget.setText(escape_ampersands(short))
    return widget
