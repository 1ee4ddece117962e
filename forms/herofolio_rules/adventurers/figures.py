"""The Stats as they stand, and all that derives from them, for a hero or a Minion."""

from collections.abc import Callable

from herofolio_rules.adventurers.book import AdvancementKind, ArmorGroup, Stat
from herofolio_rules.adventurers.details import Progress
from herofolio_rules.adventurers.model import Armor, RaceEntry, Stats
from herofolio_rules.adventurers.skills import ARMORCRAFT, ATHLETICS, PERCEPTION
from herofolio_rules.terms import Term, half, lowest, plain
from herofolio_rules.wording import tidy

# `Ledger.value`, or a stand-in that files the value under a Minion's name.
Write = Callable[..., Term]


def racial(race: RaceEntry, amount: int) -> Term:
    return plain(amount, f"for the {tidy(race.name) or 'unnamed'} race")


def write_stats(write: Write, at_creation: Stats, progress: Progress) -> dict[str, Term]:
    return {
        key: write(
            key,
            key.title(),
            plain(score, "at creation"),
            plain(progress.scores[Stat(key)] - score, "from advancement"),
        )
        for key, score in at_creation
    }


def write_endurance(write: Write, stats: dict[str, Term], *extras: Term) -> Term:
    base = (stats["strength"] + stats["agility"] + 3).at_least(1)
    ruling = "the Stats always give at least 1."
    return write("endurance", "Endurance", base, *extras, ruling=ruling)


def write_combat(
    write: Write,
    stats: dict[str, Term],
    progress: Progress,
    race: RaceEntry,
    worn: Armor | None = None,
    encumbered: bool = False,
) -> dict[str, Term]:
    """Endurance, Defense, Initiative and Move. Returns the two that a Sphere can replace."""
    agility = stats["agility"]
    bought = plain(progress.bought[AdvancementKind.ENDURANCE], "from advancement")
    write_endurance(write, stats, racial(race, race.endurance), bought)

    group = worn.group if worn else ArmorGroup.UNARMORED
    athletic = progress.advanced(ATHLETICS) and not encumbered
    defense = write(
        "defense",
        "Defense",
        agility,
        plain(worn.defense, f"for {tidy(worn.name) or 'armor'}") if worn else plain(0),
        plain(int(athletic), "for Advanced Athletics"),
        plain(int(progress.advanced(ARMORCRAFT, group)), "for Advanced Armorcraft"),
        racial(race, race.defense),
    )

    keen = progress.advanced(PERCEPTION)
    basic = int(progress.skill(PERCEPTION) is not None)
    initiative = write(
        "initiative",
        "Initiative",
        agility,
        plain(2, "for Advanced Perception") if keen else plain(basic, "for Perception"),
        racial(race, race.initiative),
        ruling="Advanced Perception's +2 takes the place of the Basic +1." if keen else "",
    )

    move = plain(10) + agility
    if race.move:
        move += racial(race, race.move)
    if encumbered:
        ruling = "being encumbered halves Move, rounded down."
        write("move", "Move", half(move).rounded("down"), ruling=ruling)
    else:
        write("move", "Move", move)
    return {"defense": defense, "initiative": initiative}


def write_heroic(write: Write, stats: dict[str, Term], progress: Progress, race: RaceEntry) -> None:
    """The figures that only a hero has."""
    write(
        "heroism",
        "Heroism",
        (lowest(*stats.values()) + 1).at_least(1),
        racial(race, race.heroism),
        plain(progress.bought[AdvancementKind.HEROISM], "from advancement"),
    )
    write("sleep", "Sleep", (stats["strength"] + 1).at_least(0), ruling="it is never below 0.")
    write("resist_powers", "Resist Powers", stats["mind"], racial(race, race.resist_powers))
