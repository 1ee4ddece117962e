"""The traits that change a die, and what they add up to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.documents.model import folded
from herofolio_rules.games.ars_memoria.book import TalentKind
from herofolio_rules.games.ars_memoria.details import Details, PowerRow
from herofolio_rules.games.ars_memoria.model import Path, Power, Talent
from herofolio_rules.play.choices import Amount, Tick
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import joined, shortened, signed

ADDED_TO_D20 = Amount("d20", "Add to the d20", least=None, minor=True)
ADDED_TO_D6 = Amount("d6", "Add to the d6", least=None, minor=True)
_LONGEST_NAME = 24


class DiceBonuses(NamedTuple):
    """What is added to each die."""

    d20: int
    d6: int

    @property
    def words(self) -> str:
        """Such as "+1, +2 d6". Empty if nothing is added."""
        return joined(
            ", ", signed(self.d20) if self.d20 else "", f"{signed(self.d6)} d6" if self.d6 else ""
        )


def details_of(fighter: Fighter) -> Details | None:
    """A fighter's stats, paths and powers, if it has a sheet."""
    details = fighter.evaluation.details if fighter.evaluation else None
    return details if isinstance(details, Details) else None


def modifying_traits(details: Details | None) -> list[PowerRow]:
    """List the traits that change a die. One that needs a bond works only while it is held."""
    rows = []
    for row in details.powers if details else ():
        changes_a_die = row.power.kind is TalentKind.TRAIT and (row.power.d20 or row.power.d6)
        is_at_work = row.bonded or not row.power.bonds.amount
        if changes_a_die and is_at_work:
            rows.append(row)
    return rows


class TraitsByPath:
    """Finds, among some traits, those that a path grants and those that are talents within it."""

    def __init__(self, traits: Iterable[PowerRow]) -> None:
        self._granted: defaultdict[Power, list[PowerRow]] = defaultdict(list)
        self._talents: defaultdict[str, list[PowerRow]] = defaultdict(list)
        for trait in traits:
            if not isinstance(trait.power, Talent):
                self._granted[trait.power].append(trait)
            elif trait.power.path is not None:
                self._talents[folded(trait.power.path)].append(trait)

    def of(self, path: Path) -> list[PowerRow]:
        granted = [trait for grant in set(path.grants) for trait in self._granted[grant]]
        return granted + self._talents[folded(path.name)]


def bonuses(traits: Iterable[PowerRow], d20: int = 0, d6: int = 0) -> DiceBonuses:
    """Add up what these traits add to each die. `d20` and `d6` are for anything else."""
    for row in traits:
        d20 += row.power.d20
        d6 += row.power.d6
    return DiceBonuses(d20, d6)


def tick_for(trait: PowerRow, *, with_d6: bool, minor: bool = False) -> Tick:
    """The choice of whether a trait applies: "Keen +1, +2 d6". Only an attack has a d6."""
    power = trait.power
    added = DiceBonuses(power.d20, power.d6 if with_d6 else 0)
    label = f"{shortened(power.name.strip(), _LONGEST_NAME)} {added.words}"
    return Tick(f"{trait.field}:{power.name}", label, power.description, minor=minor)
