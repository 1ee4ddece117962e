"""The Rolls page: Stats, Skills, healing and followers."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.gauges import follower_gauges, hero_gauges
from herofolio_forms.games.adventurers.play.roll_controls import choice_chip, number_stepper
from herofolio_forms.games.adventurers.play.roll_panel import RollPanel
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.layout import card, column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.play.skill_rolls import (
    follower_rolls,
    skill_rolls,
    stat_rolls,
)


def rolls_page(form: HeroForm) -> QWidget:
    return _RollsPage(form).build()


class _RollsPage:
    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self._panel = RollPanel(form, stat_rolls, skill_rolls, follower_rolls)
        self._controls = self._panel.controls

    def build(self) -> QWidget:
        form, panel, controls = self._form, self._panel, self._controls
        return column(
            hero_gauges(form),
            panel.next_roll_card(
                when(form, lambda: not controls.opposed.value, controls.difficulty_chips),
                when(form, lambda: controls.opposed.value, self._foe_controls),
                panel.chips(self._opposed_chip),
                number_stepper(form, "Other modifier", controls.modifier),
            ),
            card(
                "Choose what to roll",
                panel.tiles(form, stat_rolls, skill_rolls),
                when(form, self._has_choice_of_stat, self._stat_chips),
            ),
            when(form, lambda: form.character.minions, self._followers_card),
            gap=GAP,
        )

    def _foe_controls(self, form: HeroForm) -> QWidget:
        chips = flow(*self._controls.foe_advantage_chips(form), gap=4)
        return column(number_stepper(form, "Foe's Stat", self._controls.foe), chips, gap=4)

    def _opposed_chip(self, form: HeroForm) -> list[QWidget]:
        hint = "The higher total wins."
        return [choice_chip(form, "Opposed", self._controls.opposed, True, hint)]

    def _has_choice_of_stat(self) -> bool:
        return any(rollable.stat_choices for rollable in self._panel.rolls.values())

    def _stat_chips(self, form: HeroForm) -> QWidget:
        hint = "For a task that calls for another Stat than the Skill's usual one."
        chips = [choice_chip(form, stat.label, self._controls.stat, stat, hint) for stat in Stat]
        return row(label("Skills with", "caption", wrap=False), (flow(*chips, gap=4), 1))

    def _followers_card(self, form: HeroForm) -> QWidget:
        return card("Followers", follower_gauges(form), self._panel.tiles(form, follower_rolls))
