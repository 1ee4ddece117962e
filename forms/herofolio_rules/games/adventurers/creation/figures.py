"""The Stats as they stand, and all that derives from them, for a hero or a Minion."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from herofolio_rules.formulas.tree import (
    ZERO,
    Bonus,
    ByChoice,
    DescribedByRow,
    Fact,
    FirstRow,
    Formula,
    Half,
    If,
    Lowest,
    Number,
    Rounding,
    Stored,
)
from herofolio_rules.games.adventurers.book import AdvancementKind, ArmorGroup, Race, Stat
from herofolio_rules.games.adventurers.details import Progress
from herofolio_rules.games.adventurers.model import AdventurersCharacter, RaceEntry, Stats
from herofolio_rules.games.adventurers.races import RACES
from herofolio_rules.games.adventurers.skills import ARMORCRAFT, ATHLETICS, PERCEPTION
from herofolio_rules.text.wording import tidy

StatFormulas = Mapping[str, Formula]


class Define(Protocol):
    """`Ledger.value`, or a stand-in that files the value under a Minion's name."""

    def __call__(
        self, key: str, label: str, base: Formula, /, *bonuses: Formula, ruling: str = ""
    ) -> Formula: ...


@dataclass(frozen=True)
class Owner:
    """Whose figures these are. A Minion has no race, wears no armor and is never encumbered."""

    progress: Progress
    hero: AdventurersCharacter | None = None

    @property
    def encumbered(self) -> Formula:
        return Stored("encumbered") if self.hero else ZERO

    def racial(self, bonus: str) -> Formula:
        """What the race adds. `bonus` is the name of a number in `RaceEntry`."""
        if not self.hero:
            return ZERO
        races = {**RACES, Race.CUSTOM: self.hero.custom_race or RaceEntry()}
        options: dict[str, Formula] = {}
        for race, entry in races.items():
            if amount := getattr(entry, bonus):
                words = f"for the {tidy(entry.name) or 'unnamed'} race"
                options[race] = Fact(amount).described(words)
        return ByChoice("race", options, otherwise=ZERO) if options else ZERO

    def in_worn_armor(self, formula: Formula, unarmored: Formula = ZERO) -> Formula:
        """`formula` for the armor that is worn. Where several are, the first counts."""
        return FirstRow("armor", Stored(".worn"), formula, unarmored) if self.hero else unarmored


def define_stats(
    define: Define, path: str, at_creation: Stats, progress: Progress
) -> dict[str, Formula]:
    """`path` is where the character stores `at_creation`."""
    return {
        key: define(
            key,
            key.title(),
            Stored(f"{path}.{key}").described("at creation"),
            Fact(progress.scores[Stat(key)] - score).described("from advancement"),
        )
        for key, score in at_creation
    }


def define_endurance(define: Define, stats: StatFormulas, *bonuses: Formula) -> None:
    base = (stats["strength"] + stats["agility"] + 3).at_least(1)
    define("endurance", "Endurance", base, *bonuses, ruling="the Stats always give at least 1.")


def define_combat(define: Define, stats: StatFormulas, owner: Owner) -> None:
    """Define Endurance, Defense, Initiative and Move."""
    bought = Fact(owner.progress.bought[AdvancementKind.ENDURANCE]).described("from advancement")
    define_endurance(define, stats, owner.racial("endurance"), bought)
    _define_defense(define, stats["agility"], owner)
    _define_initiative(define, stats["agility"], owner)
    _define_move(define, stats["agility"], owner)


def _define_defense(define: Define, agility: Formula, owner: Owner) -> None:
    progress = owner.progress
    armor = DescribedByRow(Stored(".defense"), "for", unnamed="armor", in_quotes=False)
    athletics = If(owner.encumbered, ZERO, Fact(int(progress.advanced(ATHLETICS))))
    crafts: dict[str, Formula] = {
        group: Fact(int(progress.advanced(ARMORCRAFT, group))) for group in ArmorGroup
    }
    armorcraft = owner.in_worn_armor(ByChoice(".group", crafts), crafts[ArmorGroup.UNARMORED])
    define(
        "defense",
        "Defense",
        agility,
        Bonus(owner.in_worn_armor(armor), caption="armor"),
        athletics.described("for Advanced Athletics"),
        armorcraft.described("for Advanced Armorcraft"),
        owner.racial("defense"),
    )


def _define_initiative(define: Define, agility: Formula, owner: Owner) -> None:
    if owner.progress.advanced(PERCEPTION):
        perception = Fact(2).described("for Advanced Perception")
        ruling = "Advanced Perception's +2 takes the place of the Basic +1."
    else:
        known = owner.progress.skill(PERCEPTION) is not None
        perception, ruling = Fact(int(known)).described("for Perception"), ""
    race = owner.racial("initiative")
    define("initiative", "Initiative", agility, perception, race, ruling=ruling)


def _define_move(define: Define, agility: Formula, owner: Owner) -> None:
    free = Number(10) + agility + Bonus(owner.racial("move"))
    move = If(owner.encumbered, Half(free).rounded(Rounding.DOWN), free)
    is_halved = owner.hero is not None and owner.hero.encumbered
    ruling = "being encumbered halves Move, rounded down." if is_halved else ""
    define("move", "Move", move, ruling=ruling)


def define_heroic(define: Define, stats: StatFormulas, owner: Owner) -> None:
    """Define the figures that only a hero has."""
    lowest = Lowest(tuple(stats.values())).captioned("Lowest Stat")
    define(
        "heroism",
        "Heroism",
        (lowest + 1).at_least(1),
        owner.racial("heroism"),
        Fact(owner.progress.bought[AdvancementKind.HEROISM]).described("from advancement"),
    )
    define("sleep", "Sleep", (stats["strength"] + 1).at_least(0), ruling="it is never below 0.")
    define("resist_powers", "Resist Powers", stats["mind"], owner.racial("resist_powers"))
