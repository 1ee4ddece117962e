"""The book's races, in the same shape as a group's own."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from herofolio_rules.games.adventurers.book import LEAST_STAT, MOST_STAT, Race
from herofolio_rules.games.adventurers.model import AdventurersCharacter, RaceEntry, Stats
from herofolio_rules.text.wording import numeral, signed

HUMAN = RaceEntry(name="Human", price=0)
RACES = {
    Race.HUMAN: HUMAN,
    Race.DWARF: RaceEntry(name="Dwarf", endurance=1, description="Night vision"),
    Race.ELF: RaceEntry(name="Elf", power_rolls=1, resist_powers=2),
    Race.SMALL_FOLK: RaceEntry(name="Small Folk", heroism=1, shifts=Stats(strength=-1)),
}


class RaceBonus(StrEnum):
    """What a race can add to. Each is a field of `RaceEntry`."""

    ENDURANCE = "endurance"
    HEROISM = "heroism"
    DEFENSE = "defense"
    INITIATIVE = "initiative"
    MOVE = "move"
    POWER_ROLLS = "power_rolls"
    RESIST_POWERS = "resist_powers"

    def amount_for(self, race: RaceEntry) -> int:
        amount: int = getattr(race, self)
        return amount


class StatRange(NamedTuple):
    least: int
    most: int


_BONUS_WORDS = {
    RaceBonus.ENDURANCE: "Endurance",
    RaceBonus.HEROISM: "Heroism",
    RaceBonus.DEFENSE: "Defense",
    RaceBonus.INITIATIVE: "Initiative",
    RaceBonus.MOVE: "Move",
    RaceBonus.POWER_ROLLS: "to Power rolls",
    RaceBonus.RESIST_POWERS: "to resist Powers",
}


def race_of(character: AdventurersCharacter) -> RaceEntry:
    """The race in use. A group's own that isn't described yet is an empty one."""
    if character.race is Race.CUSTOM:
        return character.custom_race or RaceEntry()
    return RACES[character.race]


def shifted_range(shift: int) -> StatRange:
    """The range of a Stat for a race that moves both of its ends by `shift`."""
    return StatRange(LEAST_STAT + shift, MOST_STAT + shift)


def traits(race: RaceEntry) -> Iterator[str]:
    """All that a race does, a phrase at a time."""
    yield from changed_numbers(race)
    if description := race.description.strip():
        yield description


def changed_numbers(race: RaceEntry) -> Iterator[str]:
    """A phrase for each number that a race changes."""
    for bonus, words in _BONUS_WORDS.items():
        if amount := bonus.amount_for(race):
            yield f"{signed(amount)} {words}"
    for stat, shift in race.shifts.scores().items():
        if shift:
            least, most = shifted_range(shift)
            yield f"{stat.label} runs from {numeral(least)} to {numeral(most)}"
