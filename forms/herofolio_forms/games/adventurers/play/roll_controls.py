"""The chips and steppers with which the player sets up the next roll."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import captioned, flow
from herofolio_forms.play.settings import Setting
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.play.dice import Difficulty, RollMode
from herofolio_rules.games.adventurers.play.preparing import USUAL, RollSetup
from herofolio_rules.games.adventurers.play.rollable import Circumstance
from herofolio_rules.text.wording import signed

T = TypeVar("T")

# Far enough for any table, and near enough that no sum passes what a file can hold.
_MOST = 99


class RollControls:
    """One page's settings for the next roll, with one for each field of `RollSetup`."""

    def __init__(self, form: HeroForm) -> None:
        self.difficulty = Setting(form, USUAL.difficulty)
        self.modifier = Setting(form, USUAL.modifier)
        self.advantage = Setting(form, USUAL.advantage)
        self.disadvantage = Setting(form, USUAL.disadvantage)
        self.opposed: Setting[bool | None] = Setting(form, USUAL.opposed)
        self.foe = Setting(form, USUAL.foe)
        self.foe_attack = Setting(form, USUAL.foe_attack)
        self.foe_mode = Setting(form, USUAL.foe_mode)
        self.stat: Setting[Stat | None] = Setting(form, USUAL.stat)
        self.switched = Setting(form, USUAL.switched)
        self.bursts = Setting(form, USUAL.bursts)
        self.extra_damage = Setting(form, USUAL.extra_damage)

    @property
    def setup(self) -> RollSetup:
        """All the settings as they stand."""
        return RollSetup(
            difficulty=self.difficulty.value,
            modifier=self.modifier.value,
            advantage=self.advantage.value,
            disadvantage=self.disadvantage.value,
            opposed=self.opposed.value,
            foe=self.foe.value,
            foe_attack=self.foe_attack.value,
            foe_mode=self.foe_mode.value,
            stat=self.stat.value,
            switched=self.switched.value,
            bursts=self.bursts.value,
            extra_damage=self.extra_damage.value,
        )

    def reset(self) -> None:
        """Put the settings back after a roll, but for the foe's numbers: it is likely the same."""
        for setting in (
            self.difficulty,
            self.modifier,
            self.advantage,
            self.disadvantage,
            self.opposed,
            self.foe_mode,
            self.stat,
            self.switched,
            self.bursts,
            self.extra_damage,
        ):
            setting.reset()

    def difficulty_chips(self, form: HeroForm) -> QWidget:
        chips = [
            choice_chip(form, _with_modifier(each.label, each.modifier), self.difficulty, each)
            for each in Difficulty
        ]
        return flow(*chips, gap=4)

    def advantage_chips(self, form: HeroForm) -> list[QWidget]:
        return [
            choice_chip(form, "Advantage", self.advantage, True, "The best two of three dice."),
            choice_chip(form, "Disadvantage", self.disadvantage, True, "The worst two of three."),
        ]

    def foe_advantage_chips(self, form: HeroForm) -> list[QWidget]:
        return [
            choice_chip(form, "Foe has advantage", self.foe_mode, RollMode.ADVANTAGE),
            choice_chip(form, "Foe has disadvantage", self.foe_mode, RollMode.DISADVANTAGE),
        ]

    def circumstance_chips(self, form: HeroForm, every: Sequence[Circumstance]) -> list[QWidget]:
        return [
            chip(
                form,
                _with_modifier(circumstance.label, circumstance.modifier),
                partial(self._holds, circumstance),
                partial(self._switch, circumstance, every),
                circumstance.hint,
            )
            for circumstance in every
        ]

    def _holds(self, circumstance: Circumstance) -> bool:
        return self.setup.holds(circumstance)

    def _switch(self, circumstance: Circumstance, every: Sequence[Circumstance]) -> None:
        """Switch a circumstance on or off, and switch off any other of its group."""
        switched = self.switched.value ^ {circumstance.key}
        if circumstance.group:
            group = {each.key for each in every if each.group is circumstance.group}
            switched -= group - {circumstance.key}
        self.switched.set(switched)


def choice_chip(
    form: HeroForm, caption: str, setting: Setting[T], value: T, hint: str = ""
) -> QWidget:
    """Make a chip that gives a setting one value. A second click puts the setting back."""
    return chip(
        form,
        caption,
        lambda: setting.value == value,
        lambda: setting.set(setting.first if setting.value == value else value),
        hint,
    )


def number_stepper(
    form: HeroForm, name: str, setting: Setting[int], least: int = -_MOST
) -> QWidget:
    """Make a stepper for a setting, into which no number past its range can even be typed."""
    stepper = Stepper(name, lambda number, _: setting.set(number), least, _MOST)
    stepper.box.setRange(least, _MOST)
    form.watch(lambda: stepper.display(setting.value))
    return captioned(name, stepper)


def _with_modifier(label: str, modifier: int) -> str:
    return f"{label} {signed(modifier)}" if modifier else label
