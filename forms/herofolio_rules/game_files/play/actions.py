"""A game file's rolls as actions, for Play and the encounter alike."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from herofolio_rules.documents.character import is_player_character
from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.tree import Amount as Exact
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.loading import LoadedGame, standing_of
from herofolio_rules.game_files.names import current_key
from herofolio_rules.game_files.play.any_dice import ANY_DICE
from herofolio_rules.game_files.play.asking import Asking
from herofolio_rules.game_files.play.pools import pay, pool_called
from herofolio_rules.game_files.play.rolling import whole_roll
from herofolio_rules.game_files.program import Program
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Answers, Pick, Tick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.main_rolls import MainRoll
from herofolio_rules.play.roll_odds import success_chance
from herofolio_rules.play.rolls import Roll
from herofolio_rules.text.wording import joined, listed, numeral, tidy

_TO_REACH = Amount("to reach", "To reach", hint="The total that succeeds, or 0 to leave it open")
_MOST_MEANS = 200


class _Means(NamedTuple):
    """One way to make an action: its roll, for a row, or with one of the numbers that it asks."""

    label: str
    roll: parts.Roll
    row: str = ""
    # What the first `among` is settled as.
    figure: str = ""


def actions_of(program: Program) -> tuple[Action, ...]:
    """A hack's built-in game has rolls of its own, so only a whole game gets `ANY_DICE`."""
    own = tuple(each.action() for each in _rollings(program))
    return own if program.game.extends else (*own, ANY_DICE)


def main_rolls_of(program: Program, hero: Fighter) -> list[MainRoll]:
    """Each roll that the hero can make."""
    asking = Asking()
    return [roll for each in _rollings(program) for roll in each.main_rolls(hero, asking)]


def _rollings(program: Program) -> list["_Rolling"]:
    """Rolls that ask nothing share an action with those of their group. Others have their own."""
    plain: defaultdict[str, list[parts.Roll]] = defaultdict(list)
    own = []
    for scope in program.game.scopes.values():
        for roll in scope.rolls:
            if roll.asks or roll.owner or roll.damage:
                own.append(_Rolling(program, roll.label, [roll]))
            else:
                plain[roll.naming.group].append(roll)
    shared = [
        _Rolling(program, group or (rolls[0].label if len(rolls) == 1 else "Rolls"), rolls)
        for group, rolls in plain.items()
    ]
    in_order = [each for each in own if not each.is_of_rows] + shared
    return in_order + [each for each in own if each.is_of_rows]


def standing_in(fighter: Fighter) -> Standing | None:
    """None for one that has no game file, such as a quick opponent."""
    character = fighter.character
    if is_player_character(character) and isinstance(character.definition, LoadedGame):
        assert fighter.evaluation is not None
        return standing_of(character, fighter.evaluation)
    return None


def figures_among(standing: Standing, ask: parts.Ask) -> dict[str, str]:
    """The label of each value that `ask` offers, by its key."""
    keys = []
    for name in ask.among:
        figures = standing.game.figures_called(name)
        keys += [standing.program.names.key_of(each) for each in figures if standing.in_use(each)]
        if not figures and (key := standing.program.names.base_key(name)):
            keys.append(key)
    return {key: standing.calculator.label(key) for key in keys}


class _Rolling:
    """One action. Each fighter rolls by its own version of the game, so rolls are found by key."""

    def __init__(self, program: Program, label: str, rolls: Sequence[parts.Roll]) -> None:
        self._label, self._first = label, rolls[0]
        self._keys = [(roll.owner, folded(roll.key)) for roll in rolls]
        self._hint = rolls[0].about if len(rolls) == 1 else ""
        self.is_of_rows = bool(rolls[0].owner)
        self._armor = _armor_in(program.game) if rolls[0].damage else None

    def action(self) -> Action:
        is_damage = self._first.damage
        return Action(
            self._label,
            "sword" if is_damage else "dice-five",
            self._resolve,
            aim=Aim.ANOTHER if is_damage else Aim.NOBODY,
            offered=lambda actor: bool(self._means(actor)) and not (is_damage and actor.down),
            means=self._alternatives,
            choices=self._choices,
            chance=self._chance,
            target_numbers=(self._armor,) if self._armor else (),
            hint=self._hint,
            source=".".join(self._keys[0]),
        )

    def main_rolls(self, hero: Fighter, asking: Asking) -> list[MainRoll]:
        setup, found = Setup(hero, hero, on_self=True), []
        choices = [each for each in self._choices(setup) if each is not _TO_REACH]
        for means in self._means(hero).values():
            with suppress(HerofolioError):
                label = _title(means) if means.row else means.label
                main = asking.main_roll(label, choices, partial(self._roll_with, setup, means))
                if hero.evaluation and (value := hero.evaluation.values.get(means.figure)):
                    main = replace(main, shown=value.shown)
                found.append(main)
        return found

    def _roll_with(self, setup: Setup, means: _Means, answers: Answers) -> Roll:
        return self._roll(replace(setup, answers=answers), means)

    def _rolls(self, standing: Standing) -> list[parts.Roll]:
        scopes = standing.game.scopes.values()
        by_key = {(each.owner, folded(each.key)): each for scope in scopes for each in scope.rolls}
        return [by_key[key] for key in self._keys if key in by_key]

    def _means(self, actor: Fighter) -> dict[str, _Means]:
        if (standing := standing_in(actor)) is None:
            return {}
        found: dict[str, _Means] = {}
        for roll in self._rolls(standing):
            rows = standing.game.top.by_key.get(folded(roll.owner))
            if isinstance(rows, parts.List):
                held = standing.rows(rows) if standing.in_use(rows) else {}
                for path, row in list(held.items())[:_MOST_MEANS]:
                    if standing.in_use(roll, path):
                        found[path] = _Means(tidy(row.name) or "Unnamed", roll, path)
            elif not standing.in_use(roll):
                continue
            elif ask := _settled_by_means(roll):
                for key, label in figures_among(standing, ask).items():
                    found[key] = _Means(label, roll, figure=key)
            else:
                found[roll.key] = _Means(roll.label, roll)
        return found

    def _alternatives(self, setup: Setup) -> list[Alternative]:
        alternatives = []
        for key, means in self._means(setup.actor).items():
            try:
                roll = self._roll(setup, means)
                detail = joined(", ", roll.notation, roll.needing)
            except HerofolioError:
                detail = "Can't be rolled"
            alternatives.append(Alternative(key, means.label, detail))
        return alternatives

    def _choices(self, setup: Setup) -> list[ActionChoice]:
        if (standing := standing_in(setup.actor)) is None:
            return []
        rolls = self._rolls(standing)
        asks = [ask for roll in rolls for ask in roll.asks if ask is not _settled_by_means(roll)]
        choices = [_choice_for(standing, ask) for ask in asks]
        return [*choices, _TO_REACH] if any(map(_is_open, rolls)) else choices

    def _roll(self, setup: Setup, means: _Means) -> Roll:
        roll = whole_roll(self._answered(setup, means), means.roll, means.row)
        if _is_open(means.roll) and (target := setup.amount(_TO_REACH)):
            return revised(roll, target=target)
        return roll

    def _answered(self, setup: Setup, means: _Means) -> Standing:
        """How the actor stands, with the table's answers to what the roll asks."""
        standing = standing_in(setup.actor)
        assert standing is not None
        asked: dict[str, Exact] = {}
        for ask in means.roll.asks:
            choice = _choice_for(standing, ask)
            if isinstance(choice, Pick):
                is_by_means = ask is _settled_by_means(means.roll)
                key = means.figure if is_by_means else setup.picked(choice)
                asked[ask.key] = standing.amount(key) if key else 0
                pool = pool_called(standing, key)
                asked[current_key(ask)] = standing.track(pool).now if pool else asked[ask.key]
            elif isinstance(choice, Tick):
                asked[ask.key] = int(setup.ticked(choice))
            else:
                asked[ask.key] = setup.amount(choice)
        return standing.asking(asked)

    def _chosen(self, setup: Setup) -> _Means:
        every = self._means(setup.actor)
        means = every.get(setup.using) if setup.using else next(iter(every.values()), None)
        if means is None:
            raise HerofolioError(f"{setup.actor.name} has no such roll.")
        return means

    def _chance(self, setup: Setup) -> Fraction | None:
        try:
            return success_chance(self._roll(setup, self._chosen(setup)))
        except HerofolioError:
            return None

    def _resolve(self, setup: Setup, dice: Dice) -> Outcome:
        means = self._chosen(setup)
        title = _title(means)
        paid, changes = pay(self._answered(setup, means), means.roll, means.row)
        rolled = self._roll(setup, means).throw(dice, f"for {title}")
        lines = [rolled.entry(title)]
        if changes:
            setup = setup.with_actor(setup.actor.become(paid))
            lines.insert(0, log_entry(f"{listed(changes)}.", title="Spent"))
        if not means.roll.damage or rolled.success is False:
            return Outcome(setup, tuple(lines), rolled.verdict, rolled.mark)
        defender = standing_in(setup.target)
        armor = _armor_in(defender.game) if defender else self._armor
        stopped = max(0, setup.target.number(armor)) if armor else 0
        damage = max(0, rolled.total - stopped)
        if armor and stopped:
            words = f"{numeral(rolled.total)} − {armor.label} {stopped}."
            lines.append(log_entry(words, title=armor.label, verdict=f"{damage} damage"))
        after = setup.with_target(setup.target.hurt(damage))
        return Outcome(after, tuple(lines), f"{damage} damage", rolled.mark)


def _armor_in(game: parts.GameFile) -> Amount | None:
    armor = game.top.by_key.get(folded(game.encounter.armor))
    return Amount(armor.key, armor.label) if armor else None


def _title(means: _Means) -> str:
    return means.label if means.label == means.roll.label else f"{means.roll.label}: {means.label}"


def _settled_by_means(roll: parts.Roll) -> parts.Ask | None:
    """The first `among` has a button for each of its numbers, unless the rows have those."""
    return None if roll.owner else next((ask for ask in roll.asks if ask.among), None)


def _is_open(roll: parts.Roll) -> bool:
    return not (roll.at_least or roll.at_most or roll.outcomes or roll.damage)


def _choice_for(standing: Standing, ask: parts.Ask) -> ActionChoice:
    if ask.among:
        among = figures_among(standing, ask).items()
        return Pick(ask.key, ask.label, tuple(Alternative(key, label) for key, label in among))
    if isinstance(ask.default, bool):
        return Tick(ask.key, ask.label, ask.about, ask.default)
    return Amount(ask.key, ask.label, ask.default, ask.min, ask.max, ask.about)
