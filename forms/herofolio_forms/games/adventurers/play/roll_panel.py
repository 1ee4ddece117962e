"""A page's rolls: a tile for each, the controls for the next one, and its odds."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.odds_tile import OddsTile
from herofolio_forms.games.adventurers.play.roll_controls import RollControls
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.layout import Grid, column, flow
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import roll_tiles
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import roll_button
from herofolio_rules.games.adventurers.details import HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools, preparing, rolling
from herofolio_rules.games.adventurers.play.dice import RollMode, rollers
from herofolio_rules.games.adventurers.play.rollable import Circumstance, Rollable
from herofolio_rules.text.wording import signed

# Lists a hero's rolls of one kind, as `attack_rolls` does.
RollLister = Callable[[Hero, HeroEvaluation], Iterable[Rollable]]
# Makes the chips that only one page has.
ChipMaker = Callable[[HeroForm], Sequence[QWidget]]


class RollPanel:
    """Keeps a page's rolls up to date, and makes the widgets that show them."""

    def __init__(
        self, form: HeroForm, *listers: RollLister, depends_on: Callable[[], object] = lambda: None
    ) -> None:
        """`depends_on` gives whatever decides the rolls, besides the character."""
        self.controls = RollControls(form)
        self._form, self._listers = form, listers
        # Each roll by its key, and the keys of those that each lister gave.
        self.rolls: dict[str, Rollable] = {}
        self._keys: dict[RollLister, list[str]] = {}
        self._pointed_key = ""
        self._odds = OddsTile()
        form.follow(lambda: (form.character, depends_on()), lambda _: self._list_rolls())
        form.watch(self._show_odds)

    @property
    def first_roll(self) -> Rollable:
        return next(iter(self.rolls.values()))

    def tiles(self, form: HeroForm, *listers: RollLister) -> QWidget:
        """Make a tile for each roll that these listers give."""
        return built_from(
            form,
            lambda: [key for lister in listers for key in self._keys[lister]],
            lambda inner, keys: roll_tiles([self._tile(inner, key) for key in keys]),
        )

    def next_roll_card(self, *controls: QWidget) -> QWidget:
        """Put `controls` beside the odds of the tile that was last pointed at."""
        side_by_side = Grid(column(*controls, None), self._odds.widget, least=22)
        return column(side_by_side, margins=(2 * GAP, 12), look="card")

    def chips(self, own_chips: ChipMaker) -> QWidget:
        """Make chips for advantage, then the page's own, then each circumstance of its rolls."""
        return built_from(self._form, self._circumstances, partial(self._chips, own_chips))

    def _list_rolls(self) -> None:
        self.rolls = {}
        for lister in self._listers:
            listed = list(lister(self._form.character, self._form.evaluation))
            self._keys[lister] = [rollable.key for rollable in listed]
            self.rolls |= {rollable.key: rollable for rollable in listed}

    def _circumstances(self) -> list[Circumstance]:
        """The circumstances of all the rolls, with one for each key."""
        by_key = {}
        for rollable in self.rolls.values():
            for circumstance in rollable.circumstances:
                by_key[circumstance.key] = circumstance
        return list(by_key.values())

    def _chips(self, own_chips: ChipMaker, form: HeroForm, every: list[Circumstance]) -> QWidget:
        return flow(
            *self.controls.advantage_chips(form),
            *own_chips(form),
            *self.controls.circumstance_chips(form, every),
            gap=4,
        )

    def _tile(self, form: HeroForm, key: str) -> QWidget:
        controls = self.controls
        tile = roll_button(
            form,
            lambda: self.rolls[key].title,
            lambda hero, dice: rolling.roll(hero, dice, self.rolls[key], controls.setup),
            chance=lambda: preparing.chance(self.rolls[key], controls.setup),
            number=lambda: signed(int(preparing.bonus(self.rolls[key], controls.setup))),
            detail=lambda: self._detail(self.rolls[key]),
            note=lambda: self.rolls[key].note,
            then=controls.reset,
        )
        return when_pointed(tile, partial(self._point_at, key))

    def _detail(self, rollable: Rollable) -> str:
        """The small print of a tile: advantage, range and ammo."""
        ours, _ = rollers(preparing.prepare(rollable, self.controls.setup))
        line, words = rollable.weapon, []
        if ours.mode is not RollMode.NORMAL:
            words.append("Advantage" if ours.mode is RollMode.ADVANTAGE else "Disadvantage")
        if line and line.weapon.range > 0:
            words.append(f"{line.weapon.range} yd")
        if line and pools.uses_ammo(line):
            words.append(f"{pools.ammo(self._form.character, line)}\u00a0ammo")
        return " · ".join(words)

    def _point_at(self, key: str) -> None:
        self._pointed_key = key
        self._show_odds()

    def _show_odds(self) -> None:
        rollable = self.rolls.get(self._pointed_key) or self.first_roll
        self._odds.display(rollable, self.controls.setup)
