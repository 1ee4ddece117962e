"""A game's actions in the Play view, where any stranger is a few typed numbers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import D, Form
from herofolio_forms.kit.basics import cut_short, escape_ampersands
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.layout import Grid, card, flow
from herofolio_forms.play.action_panel import ActionPanel, Pairing
from herofolio_forms.play.results import let_plain_rolls_stand, roll_action
from herofolio_forms.play.settings import Setting, headed
from herofolio_rules.documents.character import C
from herofolio_rules.documents.waiting_rolls import Participant
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Answers
from herofolio_rules.play.combat import Combat
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.solo import HERO, SOMEONE_ELSE, Solo
from herofolio_rules.play.waiting import numbers_in, stored_answers

_NO_TARGET = "Choose another target."
_MOST_FIGHTERS = 24


class _Role(StrEnum):
    ACTOR = "Who acts"
    TARGET = "Target"


def action_card(
    form: Form[C, D],
    combat: Combat[C, D],
    actions: Sequence[Action] | None = None,
    *,
    title: str = "Act",
) -> QWidget:
    """Make a card for choosing who does what to whom. By default it has every action."""
    return _ActionCard(form, combat, actions or combat.actions).build(title)


def start_action(
    form: Form[C, D],
    combat: Combat[C, D],
    action: Action,
    using: str = "",
    answers: Answers | None = None,
    *,
    actor: str = HERO,
    target: str = SOMEONE_ELSE,
    then: Callable[[], object] = lambda: None,
) -> None:
    """Do an action from a button of the page's own. `actor` and `target` are keys of `Solo`."""
    stage, who = SoloStage(form, combat), (actor, actor if action.aim is Aim.NOBODY else target)

    def roll(dice: Dice) -> None:
        setup = replace(stage.setup(*who), using=using, answers=answers or {})
        roll_action(form, stage, action, who, setup, dice)
        then()

    let_plain_rolls_stand(form, actor)
    form.host.roll(roll)


class SoloStage(Generic[C, D]):
    """The `Stage` of a character's Play view."""

    def __init__(self, form: Form[C, D], combat: Combat[C, D]) -> None:
        self._document, self._combat, self.actions = form.document, combat, combat.actions
        self._numbers: Setting[dict[str, int]] = Setting(form, {})
        self._solo = Solo(combat, form.document.rules.evaluate, form.character)
        self._fighters = self._solo.fighters()

    def fighters(self) -> dict[str, Fighter]:
        if self._solo.hero is not self._document.character:
            self._solo = Solo(self._combat, self._document.rules.evaluate, self._document.character)
            self._fighters = self._solo.fighters()
        stand_in = replace(self._fighters[SOMEONE_ELSE], numbers=self._numbers.value)
        return {**self._fighters, SOMEONE_ELSE: stand_in}

    def setup(self, actor: str, target: str) -> Setup:
        return Setup(self._fighter(actor), self._fighter(target), on_self=actor == target)

    def participant(self, key: str) -> Participant:
        return Participant(key=key, numbers=stored_answers(self._fighter(key).numbers))

    def recalled(self, noted: Participant) -> Fighter:
        return replace(self._fighter(noted.key), numbers=numbers_in(noted.numbers))

    def apply(
        self, action: Action, actor: str, target: str, before: Setup, outcome: Outcome
    ) -> bool:
        return self._document.play(
            lambda hero: replace(self._solo, hero=hero).applied(
                action, actor, target, before, outcome
            )
        )

    def set_number(self, fighter: str, key: str, number: int) -> None:
        self._numbers.set({**self._numbers.value, key: number})

    def _fighter(self, key: str) -> Fighter:
        if (fighter := self.fighters().get(key)) is None:
            raise HerofolioError("That companion is gone.")
        return fighter


class _ActionCard(Generic[C, D]):
    def __init__(self, form: Form[C, D], combat: Combat[C, D], actions: Sequence[Action]) -> None:
        self._form, self._all_actions = form, actions
        self._stage = SoloStage(form, combat)
        self._chosen = Setting(form, Pairing(HERO, SOMEONE_ELSE))
        self._panel = ActionPanel(form, self._stage, self._actions, self._pairing, _NO_TARGET)

    def build(self, title: str) -> QWidget:
        actors = when(self._form, self._another_can_act, partial(self._chooser, _Role.ACTOR))
        targets = when(self._form, self._needs_target, partial(self._chooser, _Role.TARGET))
        sides = Grid(actors, targets, least=13)
        return card(title, sides, self._panel.tabs, self._panel.body)

    def _actions(self) -> list[Action]:
        """What somebody else does alone is no business of this character's."""
        is_ours = self._pairing().actor != SOMEONE_ELSE
        return [each for each in self._all_actions if is_ours or each.aim is not Aim.NOBODY]

    def _pairing(self) -> Pairing:
        (actor, target, _), fighters = self._chosen.value, self._stage.fighters()
        return Pairing(
            actor if actor in fighters else HERO, target if target in fighters else SOMEONE_ELSE
        )

    def _another_can_act(self) -> bool:
        fighters = self._stage.fighters()
        has_companions = len(fighters.keys() - {HERO, SOMEONE_ELSE}) > 0
        aimed = (each for each in self._all_actions if each.aim is not Aim.NOBODY)
        return has_companions or any(each.offered(fighters[SOMEONE_ELSE]) for each in aimed)

    def _needs_target(self) -> bool:
        action = self._panel.action
        return action is not None and action.aim is not Aim.NOBODY

    def _chooser(self, role: _Role, form: Form[C, D]) -> QWidget:
        return built_from(form, partial(self._candidates, role), partial(self._chips, role))

    def _candidates(self, role: _Role) -> list[tuple[str, str]]:
        """The key and the name of each who can have the `role`."""
        names = {key: fighter.name for key, fighter in self._stage.fighters().items()}
        keys = [*list(names)[:-1][:_MOST_FIGHTERS], SOMEONE_ELSE]
        if role is _Role.TARGET and self._pairing().actor == SOMEONE_ELSE:
            keys.remove(SOMEONE_ELSE)
        return [(key, names[key]) for key in keys]

    def _chips(self, role: _Role, form: Form[C, D], candidates: list[tuple[str, str]]) -> QWidget:
        chips = []
        for key, name in candidates:
            has_role, choose = partial(self._has, role, key), partial(self._choose, role, key)
            chips.append(chip(form, f"{role}: {name}", has_role, choose))
            chips[-1].setText(escape_ampersands(cut_short(name, 10)))
        return headed(role, flow(*chips, gap=4))

    def _has(self, role: _Role, key: str) -> bool:
        pairing = self._pairing()
        return key == (pairing.actor if role is _Role.ACTOR else pairing.target)

    def _choose(self, role: _Role, key: str) -> None:
        """A new actor starts with the usual target: the hero for somebody else, and the reverse."""
        if role is _Role.TARGET:
            self._chosen.set(Pairing(self._pairing().actor, key))
        else:
            self._chosen.set(Pairing(key, HERO if key == SOMEONE_ELSE else SOMEONE_ELSE))
