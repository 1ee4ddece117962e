"""The Stats as they stand, and all that derives from them, for a hero or a Minion."""

from collections.abc import Mapping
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
from herofolio_rules.games.adventurers.details import Development
from herofolio_rules.games.adventurers.model import AdventurersCharacter, RaceEntry, Stats
from herofolio_rules.games.adventurers.races import RACES, RaceBonus
from herofolio_rules.games.adventurers.skills import ARMORCRAFT, ATHLETICS, PERCEPTION
from herofolio_rules.records import record
from herofolio_rules.text.wording import tidy

StatFormulas = Mapping[Stat, Formula]


class DefineValue(Protocol):
    """`Ledger.value`, or a stand-in that files the value under a Minion's name."""

    def __call__(
        self, key: str, label: str, base: Formula, /, *bonuses: Formula, ruling: str = ""
    ) -> Formula: ...


@record
class HeroOrMinion:
    """Whose values are being defined. A Minion has no race or armor, and is never encumbered."""

    development: Development
    # None for a Minion.
    hero: AdventurersCharacter | None = None

    @property
    def encumbered(self) -> Formula:
        return Stored("encumbered") if self.hero else ZERO

    def bought(self, kind: AdvancementKind) -> Formula:
        """What the advancements of one kind add."""
        return Fact(self.development.bought[kind]).described("from advancement")

    def race_bonus(self, bonus: RaceBonus) -> Formula:
        """What the race adds, with a branch for every race that has this bonus."""
        if not self.hero:
            return ZERO
        races = {**RACES, Race.CUSTOM: self.hero.custom_race or RaceEntry()}
        options: dict[str, Formula] = {}
        for race, entry in races.items():
            if amount := bonus.amount_for(entry):
                words = f"for the {tidy(entry.name) or 'unnamed'} race"
                options[race] = Fact(amount).described(words)
        return ByChoice("race", options, otherwise=ZERO) if options else ZERO

    def in_worn_armor(self, formula: Formula, unarmored: Formula = ZERO) -> Formula:
        """`formula` for the armor that is worn. Where several are, the first counts."""
        return FirstRow("armor", Stored(".worn"), formula, unarmored) if self.hero else unarmored


def define_stats(
    define: DefineValue, path: str, at_creation: Stats, development: Development
) -> StatFormulas:
    """Define the three Stats after advancement. `path` is where `at_creation` is stored."""
    return {
        stat: define(
            stat.value,
            stat.label,
            Stored(f"{path}.{stat}").described("at creation"),
            Fact(development.scores[stat] - score).described("from advancement"),
        )
        for stat, score in at_creation.scores().items()
    }


def define_endurance(define: DefineValue, stats: StatFormulas, *bonuses: Formula) -> None:
    base = (stats[Stat.STRENGTH] + stats[Stat.AGILITY] + 3).at_least(1)
    define("endurance", "Endurance", base, *bonuses, ruling="the Stats always give at least 1.")


def define_combat(define: DefineValue, stats: StatFormulas, who: HeroOrMinion) -> None:
    """Define Endurance, Defense, Initiative and Move."""
    bought = who.bought(AdvancementKind.ENDURANCE)
    define_endurance(define, stats, who.race_bonus(RaceBonus.ENDURANCE), bought)
    define_reflexes(define, stats, who)


def define_reflexes(define: DefineValue, stats: StatFormulas, who: HeroOrMinion) -> None:
    """Define Defense, Initiative and Move."""
    _define_defense(define, stats[Stat.AGILITY], who)
    _define_initiative(define, stats[Stat.AGILITY], who)
    _define_move(define, stats[Stat.AGILITY], who)


def define_attack(define: DefineValue, stats: StatFormulas, path: str) -> None:
    """Define the Attack of a follower or a creature, whose `FollowerAttack` is at `path`."""
    stat = ByChoice(f"{path}.stat", {stat.value: formula for stat, formula in stats.items()})
    modifier = Stored(f"{path}.modifier").described("for the weapon")
    define("attack", "Attack", stat, modifier, ruling="it is worked out as a hero's is.")


def define_heroic(define: DefineValue, stats: StatFormulas, who: HeroOrMinion) -> None:
    """Define the values that only a hero has: Heroism, Sleep and resisting Powers."""
    lowest = Lowest(tuple(stats.values())).captioned("Lowest Stat")
    define(
        "heroism",
        "Heroism",
        (lowest + 1).at_least(1),
        who.race_bonus(RaceBonus.HEROISM),
        who.bought(AdvancementKind.HEROISM),
    )
    sleep = (stats[Stat.STRENGTH] + 1).at_least(0)
    define("sleep", "Sleep", sleep, ruling="it is never below 0.")
    resistance = who.race_bonus(RaceBonus.RESIST_POWERS)
    define("resist_powers", "Resist Powers", stats[Stat.MIND], resistance)


def _define_defense(define: DefineValue, agility: Formula, who: HeroOrMinion) -> None:
    has_advanced = who.development.has_advanced
    armor = DescribedByRow(Stored(".defense"), "for", unnamed="armor", in_quotes=False)
    athletics = If(who.encumbered, ZERO, Fact(1 if has_advanced(ATHLETICS) else 0))
    by_group: dict[str, Formula] = {
        group: Fact(1 if has_advanced(ARMORCRAFT, group) else 0) for group in ArmorGroup
    }
    armorcraft = who.in_worn_armor(ByChoice(".group", by_group), by_group[ArmorGroup.UNARMORED])
    define(
        "defense",
        "Defense",
        agility,
        Bonus(who.in_worn_armor(armor), caption="armor"),
        athletics.described("for Advanced Athletics"),
        armorcraft.described("for Advanced Armorcraft"),
        who.race_bonus(RaceBonus.DEFENSE),
    )


def _define_initiative(define: DefineValue, agility: Formula, who: HeroOrMinion) -> None:
    if who.development.has_advanced(PERCEPTION):
        perception = Fact(2).described("for Advanced Perception")
        ruling = "Advanced Perception's +2 takes the place of the Basic +1."
    else:
        perception = Fact(1 if who.development.has(PERCEPTION) else 0).described("for Perception")
        ruling = ""
    race = who.race_bonus(RaceBonus.INITIATIVE)
    define("initiative", "Initiative", agility, perception, race, ruling=ruling)


def _define_move(define: DefineValue, agility: Formula, who: HeroOrMinion) -> None:
    unencumbered = Number(10) + agility + Bonus(who.race_bonus(RaceBonus.MOVE))
    move = If(who.encumbered, Half(unencumbered).rounded(Rounding.DOWN), unencumbered)
    is_halved = who.hero is not None and who.hero.encumbered
    ruling = "being encumbered halves Move, rounded down." if is_halved else ""
    define("move", "Move", move, ruling=ruling)
