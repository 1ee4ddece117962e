"""Choosing an action and rolling it. Play and the encounter each say who acts on whom."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, label, set_caption, set_tip
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import Grid, column, flow
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.answers import amount_stepper, choice_controls
from herofolio_forms.play.results import let_plain_rolls_stand, roll_action
from herofolio_forms.play.rolls import roll_tile, small_roll_tile
from herofolio_forms.play.stage import Stage
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Aim, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount
from herofolio_rules.play.dice import Dice
from herofolio_rules.records import record

T = TypeVar("T")

_MOST_LARGE_BUTTONS, _MOST_BUTTONS = 4, 12


class Pairing(NamedTuple):
    """The keys of the actor and of the target. The target is None while none is chosen."""

    actor: str
    target: str | None
    # The further targets, where several are chosen.
    others: tuple[str, ...] = ()


class _TypedNumber(NamedTuple):
    """A number that stands in for a sheet."""

    is_actors: bool
    amount: Amount


@record
class _Plan:
    """What the panel shows, as things stand."""

    offered: tuple[Action, ...] = ()
    action: Action | None = None
    # The keys of the actor, the target, and any further targets.
    who: tuple[str, ...] = ("", "")
    setup: Setup | None = None
    # Why there is nothing to roll.
    obstacle: str = ""
    numbers: tuple[_TypedNumber, ...] = ()
    choices: tuple[ActionChoice, ...] = ()
    means: tuple[Alternative, ...] = ()


class ActionPanel:
    """The actions on offer, the choices of the one that is open, and a button for each weapon."""

    def __init__(
        self,
        form: Form[Any],
        stage: Stage,
        actions: Callable[[], Sequence[Action]],
        pairing: Callable[[], Pairing],
        no_target: str,
    ) -> None:
        """`no_target` says how to choose a target."""
        self._form, self._stage, self._actions, self._pairing = form, stage, actions, pairing
        self._no_target = no_target
        self._opened: Action | None = None
        self._actor = ""
        self._answers: dict[str, bool | int | str] = {}
        self._shows_more = False
        # The key of what is chosen, where there is a list in place of buttons.
        self._listed = ""
        self._plan = _Plan()
        form.watch(self._make_plan)  # It comes first, since all that follows reads the plan.
        self.tabs = built_from(form, lambda: self._plan.offered, self._tabs)
        self.body = column(
            _unless_empty(form, lambda: self._plan.obstacle, lambda _, why: label(why, "empty")),
            _unless_empty(form, lambda: self._plan.numbers, self._typed_numbers),
            _unless_empty(form, partial(self._choices, minor=False), self._choice_controls),
            _unless_empty(form, lambda: self._plan.means, self._buttons),
            when(form, partial(self._choices, minor=True), self._more),
        )

    @property
    def action(self) -> Action | None:
        """The action that is open."""
        return self._plan.action

    def roll_as_answered(self, action: Action, actor: str) -> bool:
        """Press the first button, if that action of that actor has a choice made. Say if it did."""
        plan = self._plan
        if plan.action is not action or plan.who[0] != actor or not (self._answers and plan.means):
            return False
        self._press(plan.means[0].key)
        return True

    def _make_plan(self) -> None:
        pairing = self._pairing()
        if pairing.actor != self._actor:
            self._actor, self._opened, self._answers = pairing.actor, None, {}
        try:
            actor = self._stage.setup(pairing.actor, pairing.actor).actor
        except HerofolioError as error:
            self._plan = _Plan(obstacle=str(error))
            return
        offered = tuple(action for action in self._actions() if action.offered(actor))
        if not offered:
            self._plan = _Plan(obstacle=f"{actor.name} can't act now. {actor.summary}")
            return
        action = self._opened if self._opened and self._opened in offered else offered[0]
        if action is not self._plan.action:
            self._answers = {}
        try:
            self._plan = self._plan_for(_Plan(offered, action), action, pairing)
        except HerofolioError as error:
            self._plan = _Plan(offered, action, obstacle=str(error))

    def _plan_for(self, plan: _Plan, action: Action, pairing: Pairing) -> _Plan:
        actor, target, others = pairing
        if action.aim is Aim.NOBODY or target is None:
            target, others = actor, ()
        if action.aim is Aim.ANOTHER and actor in (target, *others):
            return replace(plan, obstacle=self._no_target)
        if others and not action.has_area(self._chosen_setup((actor, target)).actor):
            return replace(plan, obstacle=f"That takes one target. {self._no_target}")
        if others:
            reached = self._within_reach(action, actor, (target, *others))
            target, others = reached[0], reached[1:]
        setup = self._chosen_setup((actor, target, *others))
        numbers = []
        if setup.actor.sheet is None:
            numbers += [_TypedNumber(True, each) for each in action.actor_numbers]
        if setup.target.sheet is None:
            numbers += [_TypedNumber(False, each) for each in action.target_numbers]
        plan = replace(plan, who=(actor, target, *others), setup=setup, numbers=tuple(numbers))
        choices = tuple(action.choices(setup))
        if obstacle := action.obstacle(setup):
            # A choice may be what is in the way, so they stay once any has been answered.
            return replace(plan, obstacle=obstacle, choices=choices if self._answers else ())
        means = tuple(action.means(setup)) or (Alternative("", action.label),)
        return replace(plan, choices=choices, means=means)

    def _within_reach(self, action: Action, actor: str, area: tuple[str, ...]) -> tuple[str, ...]:
        """An area passes over whoever it can do nothing to, unless that is everyone."""
        free = [each for each in area if not action.obstacle(self._chosen_setup((actor, each)))]
        return tuple(free) or area

    def _chosen_setup(self, who: tuple[str, ...]) -> Setup:
        actor, target, *others = who
        setup = self._stage.setup(actor, target)
        return replace(setup, answers=dict(self._answers), others=len(others))

    def _setup(self) -> Setup:
        """Only the controls of a plan that has one call this."""
        if self._plan.setup is None:
            raise HerofolioError(self._plan.obstacle)
        return self._plan.setup

    def _refresh(self) -> None:
        self._form.document.changed.emit()

    def _tabs(self, form: Form[Any], offered: tuple[Action, ...]) -> QWidget:
        tabs = []
        for action in offered:
            is_open, show = partial(self._is_open, action), partial(self._open, action)
            tabs.append(chip(form, action.label, is_open, show, action.hint))
            set_caption(tabs[-1], action.label, action.icon)
        return flow(*tabs, gap=4)

    def _is_open(self, action: Action) -> bool:
        return action is self._plan.action

    def _open(self, action: Action) -> None:
        self._opened = action
        self._refresh()

    def _typed_numbers(self, form: Form[Any], numbers: tuple[_TypedNumber, ...]) -> QWidget:
        steppers = []
        for number in numbers:
            read, change = partial(self._number, number), partial(self._set_number, number)
            whose = "" if number.is_actors else "Their"
            steppers.append(amount_stepper(form, number.amount, read, change, whose))
        return flow(*steppers, gap=GAP + 2)

    def _number(self, number: _TypedNumber) -> int:
        setup = self._setup()
        return (setup.actor if number.is_actors else setup.target).number(number.amount)

    def _set_number(self, number: _TypedNumber, typed: int) -> None:
        actor, target, *_ = self._plan.who
        amount = number.amount
        self._stage.set_number(
            actor if number.is_actors else target, amount.key, amount.within_limits(typed)
        )

    def _choices(self, *, minor: bool) -> tuple[ActionChoice, ...]:
        return tuple(choice for choice in self._plan.choices if choice.minor == minor)

    def _choice_controls(self, form: Form[Any], choices: tuple[ActionChoice, ...]) -> QWidget:
        return choice_controls(form, choices, self._setup, self._answer)

    def _answer(self, key: str, answer: bool | int | str) -> None:
        self._answers[key] = answer
        self._refresh()

    def _more(self, form: Form[Any]) -> QWidget:
        toggle = button("", self._fold_or_unfold, look="aside")
        toggle.setProperty("unfolds", True)
        form.follow(
            lambda: "caret-down" if self._shows_more else "caret-right",
            lambda icon: set_caption(toggle, "Adjust the roll", icon),
        )
        minor = partial(self._choices, minor=True)
        form.follow(minor, lambda choices: set_tip(toggle, ", ".join(it.label for it in choices)))
        controls = _unless_empty(
            form, lambda: minor() if self._shows_more else (), self._choice_controls
        )
        return column(toggle, controls, gap=4)

    def _fold_or_unfold(self) -> None:
        self._shows_more = not self._shows_more
        self._refresh()

    def _buttons(self, form: Form[Any], means: tuple[Alternative, ...]) -> QWidget:
        if len(means) > _MOST_BUTTONS:
            return self._list_and_button(form, means)
        are_few = len(means) <= _MOST_LARGE_BUTTONS
        make = roll_tile if are_few else small_roll_tile
        tiles = [
            make(
                form,
                each.label,
                partial(self._press, each.key),
                chance=partial(self._chance, each.key),
                detail=each.detail,
                note=self._hint,
            )
            for each in means
        ]
        return Grid(
            *tiles, columns=min(len(tiles), 2 if are_few else 4), least=12 if are_few else 9
        )

    def _list_and_button(self, form: Form[Any], means: tuple[Alternative, ...]) -> QWidget:
        """With too many for a button each, one is chosen from a list and then rolled."""

        def chosen() -> Alternative:
            return next((each for each in means if each.key == self._listed), means[0])

        dropdown = Dropdown("What to roll", lambda index: self._choose_listed(means[index].key))
        dropdown.offer([each.label for each in means])
        form.watch(lambda: dropdown.setCurrentIndex(means.index(chosen())))
        tile = roll_tile(
            form,
            lambda: chosen().label,
            lambda: self._press(chosen().key),
            chance=lambda: self._chance(chosen().key),
            detail=lambda: chosen().detail,
            note=self._hint,
        )
        return column(dropdown, tile)

    def _choose_listed(self, key: str) -> None:
        self._listed = key
        self._refresh()

    def _hint(self) -> str:
        return self._plan.action.hint if self._plan.action else ""

    def _chance(self, using: str) -> Fraction | None:
        action = self._plan.action
        return action.chance(replace(self._setup(), using=using)) if action else None

    def _press(self, using: str) -> None:
        plan = self._plan
        if plan.action:
            let_plain_rolls_stand(self._form, plan.who[0])
            self._form.host.roll(partial(self._roll, plan.action, plan, using))

    def _roll(self, action: Action, plan: _Plan, using: str, dice: Dice) -> None:
        setup = replace(self._chosen_setup(plan.who), using=using)
        roll_action(self._form, self._stage, action, plan.who, setup, dice)
        lasting = {choice.key for choice in plan.choices if choice.lasting}
        if not self._answers.keys() <= lasting:
            self._answers = {key: self._answers[key] for key in self._answers.keys() & lasting}
            self._refresh()


def _unless_empty(
    form: Form[Any], read: Callable[[], T], build: Callable[[Form[Any], T], QWidget]
) -> QWidget:
    """As `built_from`, but it takes no room while what is read is empty."""
    return when(form, read, lambda inner: built_from(inner, read, build))
