"""The rolls of a hero as it now is, as data: Stats, Attacks, Defense, Skills and Powers."""

from herofolio_rules.documents.edits import revised
from herofolio_rules.games.adventurers import spheres
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.play import (
    attack_rolls,
    casting,
    defending,
    rolling,
    situation,
)
from herofolio_rules.games.adventurers.play.dice import Check
from herofolio_rules.games.adventurers.play.hero_sheet import require_sheet
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import short_label
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.main_rolls import MainRoll, MainRolls, question
from herofolio_rules.text.wording import signed

_EDGE = question("Roll with", ("Plain", "Advantage", "Disadvantage"))


def main_rolls(hero: Fighter, stranger: Fighter) -> MainRolls:
    """An Attack and a Defense have no target, since the other side rolls too."""
    acting = Setup(hero, stranger)
    ordinary = [_main_roll(rolling.unopposed_check(acting, it)) for it in rolling.rollables(hero)]
    fighting = [attack_rolls.attack_check(acting, it) for it in attack_rolls.attacks(acting)]
    fighting.insert(0, defending.defense_check(Setup(stranger, hero)))
    rolls = [
        *ordinary[: len(Stat)],
        *(_main_roll(check, opposed=True) for check in fighting),
        *ordinary[len(Stat) :],
    ]
    for line in require_sheet(hero).evaluation.details.powers:
        if line.sphere is not spheres.DAMAGE:
            title = f"{short_label(line.skill.focus, 'Sphere')} Power"
            rolls.append(
                _main_roll(situation.as_actor(acting, casting.power_check(acting, line, title)))
            )
    return MainRolls(rolls)


def _main_roll(check: Check, *, opposed: bool = False) -> MainRoll:
    checks = (check, check.with_edge(advantage=True), check.with_edge(disadvantage=True))
    rolls = [revised(each.roll, target=None) if opposed else each.roll for each in checks]
    return MainRoll(check.title, signed(check.roll.bonus), rolls, [_EDGE])
