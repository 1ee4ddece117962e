"""The Powers page. It shows one Sphere at a time, since each has modifiers of its own."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.gauges import hero_gauges
from herofolio_forms.games.adventurers.play.roll_controls import number_stepper
from herofolio_forms.games.adventurers.play.roll_panel import RollPanel
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import column, flow
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import Setting
from herofolio_rules.games.adventurers.details import HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play.power_rolls import power_rolls, resisting_rolls
from herofolio_rules.games.adventurers.play.rollable import Rollable
from herofolio_rules.games.adventurers.play_state import RollKind

_LONGEST_SPHERE = 24
_LONGEST_NOTE = 400
_NO_POWER = "You have no Power of your own. The Power Skill brings one."


def powers_page(form: HeroForm) -> QWidget:
    return _PowersPage(form).build()


class _PowersPage:
    """The panel's first roll is the chosen Sphere's, or with no Sphere the roll to resist."""

    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self._chosen_sphere = Setting(form, "")
        self._panel = RollPanel(form, self._chosen_roll, resisting_rolls, depends_on=self._position)
        self._controls = self._panel.controls

    def build(self) -> QWidget:
        form, panel, controls = self._form, self._panel, self._controls
        return column(
            hero_gauges(form),
            column(
                when(form, lambda: len(self._spheres()) > 1, self._sphere_choice),
                panel.tiles(form, self._chosen_roll, resisting_rolls),
                live_label(form, self._note),
                margins=(2 * GAP, 12),
                look="card",
            ),
            panel.next_roll_card(
                when(form, lambda: not self._is_resisted(), controls.difficulty_chips),
                panel.chips(self._resisted_if_optional),
                flow(
                    number_stepper(form, "Foe's bonus", controls.foe),
                    number_stepper(form, "Modifier", controls.modifier),
                    when(form, self._spheres, self._bursts_stepper),
                    when(form, self._deals_damage, self._extra_damage_stepper),
                    gap=GAP,
                ),
            ),
            gap=GAP,
        )

    def _spheres(self) -> list[str]:
        return [line.skill.focus for line in self._form.evaluation.details.powers]

    def _position(self) -> int:
        """Which of the hero's Spheres is shown: the one chosen, or else the first."""
        spheres, chosen = self._spheres(), self._chosen_sphere.value
        return spheres.index(chosen) if chosen in spheres else 0

    def _chosen_roll(self, hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
        position = self._position()
        return islice(power_rolls(hero, evaluation), position, position + 1)

    def _note(self) -> str:
        return self._panel.first_roll.note[:_LONGEST_NOTE] if self._spheres() else _NO_POWER

    def _sphere_choice(self, form: HeroForm) -> QWidget:
        return built_from(form, self._spheres, self._sphere_chips)

    def _sphere_chips(self, form: HeroForm, spheres: list[str]) -> QWidget:
        chips = [self._sphere_chip(form, index, name) for index, name in enumerate(spheres)]
        return flow(*chips, gap=4)

    def _sphere_chip(self, form: HeroForm, index: int, name: str) -> QWidget:
        choose = partial(self._chosen_sphere.set, name)
        return chip(form, name[:_LONGEST_SPHERE], lambda: self._position() == index, choose)

    def _is_resisted(self) -> bool:
        return self._controls.setup.is_opposed(self._panel.first_roll)

    def _resisted_if_optional(self, form: HeroForm) -> list[QWidget]:
        return [when(form, lambda: not self._panel.first_roll.always_opposed, self._resisted_chip)]

    def _resisted_chip(self, form: HeroForm) -> QWidget:
        opposed = self._controls.opposed
        return chip(
            form, "Resisted", self._is_resisted, lambda: opposed.set(not self._is_resisted())
        )

    def _bursts_stepper(self, form: HeroForm) -> QWidget:
        return number_stepper(form, "Bursts of 5", self._controls.bursts, least=0)

    def _deals_damage(self) -> bool:
        return self._panel.first_roll.base.kind is RollKind.ATTACK

    def _extra_damage_stepper(self, form: HeroForm) -> QWidget:
        return number_stepper(form, "Extra damage", self._controls.extra_damage, least=0)
