"""The book's races, in the same shape as a group's own."""

from collections.abc import Iterator

from herofolio_rules.games.adventurers.book import LEAST_STAT, MOST_STAT, Race, Stat
from herofolio_rules.games.adventurers.model import AdventurersCharacter, RaceEntry, Stats
from herofolio_rules.text.wording import numeral, signed

HUMAN = RaceEntry(name="Human", price=0)
RACES = {
    Race.HUMAN: HUMAN,
    Race.DWARF: RaceEntry(name="Dwarf", endurance=1, description="Night vision"),
    Race.ELF: RaceEntry(name="Elf", power_rolls=1, resist_powers=2),
    Race.SMALL_FOLK: RaceEntry(name="Small Folk", heroism=1, shifts=Stats(strength=-1)),
}
_BONUSES = {
    "endurance": "Endurance",
    "heroism": "Heroism",
    "defense": "Defense",
    "initiative": "Initiative",
    "move": "Move",
    "power_rolls": "to Power rolls",
    "resist_powers": "to resist Powers",
}


def race_of(character: AdventurersCharacter) -> RaceEntry:
    if character.race is Race.CUSTOM:
        return character.custom_race or RaceEntry()
    return RACES[character.race]


def stat_range(race: RaceEntry, stat: Stat) -> tuple[int, int]:
    shift: int = getattr(race.shifts, stat)
    return LEAST_STAT + shift, MOST_STAT + shift


def traits(race: RaceEntry) -> Iterator[str]:
    """What a race does, a phrase at a time."""
    for key, words in _BONUSES.items():
        if bonus := getattr(race, key):
            yield f"{signed(bonus)} {words}"
    for stat in Stat:
        if getattr(race.shifts, stat):
            least, most = stat_range(race, stat)
            yield f"{stat.label} runs from {numeral(least)} to {numeral(most)}"
    if description := race.description.strip():
        yield description
