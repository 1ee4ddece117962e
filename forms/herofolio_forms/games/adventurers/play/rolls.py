"""The Rolls page: a tile for each Stat and Skill, the odds of the next roll, and opposed rolls."""

from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.gauges import hero_gauges
from herofolio_forms.games.adventurers.play.odds_tile import OddsTile
from herofolio_forms.kit.basics import cut_short
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.layout import Grid, card, column
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.acting import action_card, start_action
from herofolio_forms.play.answers import choice_controls
from herofolio_forms.play.lists import roll_tiles
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import roll_tile
from herofolio_forms.play.settings import Setting, setting_chips
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import odds, rolling
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.dice import Check
from herofolio_rules.games.adventurers.play.rolling import OPPOSE, ROLL
from herofolio_rules.games.adventurers.play.skill_rolls import Rollable
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import ActionChoice, Answers
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.solo import HERO, SOMEONE_ELSE, Solo
from herofolio_rules.text.wording import signed


def rolls_page(form: HeroForm) -> QWidget:
    return _RollsPage(form).build()


class _RollsPage:
    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self._roller = Setting(form, HERO)
        self._answers: Setting[Answers] = Setting(form, {})
        # The hero and its companions, and the rolls of the one who is chosen, each by its key.
        self._fighters: dict[str, Fighter] = {}
        self._rolls: dict[str, Rollable] = {}
        self._pointed_key = ""
        self._odds = OddsTile()
        form.follow(lambda: (form.character, self._roller.value), self._list_rolls)
        form.watch(self._show_odds)

    def build(self) -> QWidget:
        form = self._form
        controls = column(built_from(form, self._choices, self._controls), None)
        next_roll = Grid(controls, self._odds.widget, least=22)
        return column(
            hero_gauges(form),
            column(next_roll, margins=(2 * GAP, 12), look="card"),
            card(
                "Choose what to roll",
                when(form, lambda: len(self._fighters) > 1, self._roller_choice),
                built_from(form, lambda: list(self._rolls), self._tiles),
            ),
            action_card(form, COMBAT, (OPPOSE,), title="Against somebody"),
            gap=GAP,
        )

    def _list_rolls(self, now: tuple[Hero, str]) -> None:
        hero, _ = now
        self._fighters = Solo(COMBAT, self._form.document.rules.evaluate, hero).fighters()
        del self._fighters[SOMEONE_ELSE]
        self._rolls = {each.key: each for each in rolling.rollables(self._setup().actor)}

    def _roller_key(self) -> str:
        return self._roller.value if self._roller.value in self._fighters else HERO

    def _setup(self) -> Setup:
        roller = self._fighters[self._roller_key()]
        return Setup(roller, roller, on_self=True, answers=self._answers.value)

    def _choices(self) -> list[ActionChoice]:
        return list(ROLL.choices(self._setup()))

    def _controls(self, form: HeroForm, choices: list[ActionChoice]) -> QWidget:
        return choice_controls(form, choices, self._setup, self._answer)

    def _answer(self, key: str, answer: bool | int | str) -> None:
        self._answers.set({**self._answers.value, key: answer})

    def _roller_choice(self, form: HeroForm) -> QWidget:
        return built_from(
            form,
            lambda: [Option(key, cut_short(it.name, 12)) for key, it in self._fighters.items()],
            lambda inner, options: setting_chips(self._roller, options, form=inner),
        )

    def _tiles(self, form: HeroForm, keys: list[str]) -> QWidget:
        return roll_tiles([self._tile(form, key) for key in keys])

    def _tile(self, form: HeroForm, key: str) -> QWidget:
        tile = roll_tile(
            form,
            lambda: self._check(key).title,
            partial(self._roll, key),
            chance=partial(self._chance, key),
            number=lambda: signed(self._check(key).roll.bonus),
            detail=lambda: self._check(key).edge.capitalize(),
            note=lambda: self._rolls[key].note,
        )
        return when_pointed(tile, partial(self._point_at, key))

    def _check(self, key: str) -> Check:
        return rolling.unopposed_check(self._setup(), self._rolls[key])

    def _chance(self, key: str) -> Fraction:
        return odds.chance_of_winning(self._check(key), None)

    def _roll(self, key: str) -> None:
        answers, actor = self._answers.value, self._roller_key()
        start_action(self._form, COMBAT, ROLL, key, answers, actor=actor, then=self._answers.reset)

    def _point_at(self, key: str) -> None:
        self._pointed_key = key
        self._show_odds()

    def _show_odds(self) -> None:
        rollable = self._rolls.get(self._pointed_key) or next(iter(self._rolls.values()))
        self._odds.display(self._setup(), rollable)
