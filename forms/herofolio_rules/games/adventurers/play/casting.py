"""What every Power's roll has in common: its area, its duration, a Limitation and Strain."""

from collections.abc import Iterator
from dataclasses import replace

from herofolio_rules.documents.edits import append
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.formulas.terms import named
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import PowerLine
from herofolio_rules.games.adventurers.play import areas
from herofolio_rules.games.adventurers.play.dice import FUMBLE, Check
from herofolio_rules.games.adventurers.play.hero_sheet import MIND, require_sheet, sheet_of
from herofolio_rules.games.adventurers.play.situation import with_modifier
from herofolio_rules.games.adventurers.play_state import Duration, RollTopic
from herofolio_rules.games.adventurers.spheres import Sphere
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Pick, Tick, short_label
from herofolio_rules.play.fighters import Fighter

# The highest natural roll that brings Strain at the Basic grade. At Advanced only a fumble does.
_BASIC_STRAIN_TO = 4
_PER_BURST = -2
_MODIFIERS = {Duration.SCENE: 0, Duration.DAY: -2, Duration.WEEK: -4, Duration.PERMANENT: -6}


def power_of(fighter: Fighter, sphere: Sphere) -> PowerLine | None:
    """The fighter's Power Skill in one of the book's Spheres, if it has that."""
    sheet = sheet_of(fighter)
    lines = sheet.evaluation.details.powers if sheet else ()
    return next((line for line in lines if line.sphere is sphere), None)


def power_choices(setup: Setup, line: PowerLine | None) -> Iterator[ActionChoice]:
    """The choices that `power_check` reads."""
    if line and line.skill.limitation.strip():
        yield _limitation(line)
    yield areas.bursts(setup)


def power_check(setup: Setup, line: PowerLine | None, title: str) -> Check:
    """A Power's roll, with its area and its Limitation. Somebody with no sheet has no `line`."""
    if line is None:
        bonus, strain_to, limited = named("Mind", setup.actor.number(MIND)), _BASIC_STRAIN_TO, False
    else:
        bonus = named("Power", require_sheet(setup.actor).evaluation[line.roll_key])
        strain_to = FUMBLE if line.skill.advanced else _BASIC_STRAIN_TO
        limited = bool(line.skill.limitation.strip()) and setup.ticked(_limitation(line))
    check = Check(title, RollTopic.POWERS, (bonus,), Stat.MIND, limited, strain_to=strain_to)
    return check.plus(_PER_BURST * setup.amount(areas.bursts(setup)), "for the area")


def duration_choice(caster: Fighter) -> Pick:
    """Only a hero who has Heroism to give up for good can make a Power permanent."""
    sheet = sheet_of(caster)
    can_pay = sheet is not None and not sheet.is_follower and sheet.evaluation["heroism"] > 0
    alternatives = tuple(
        Alternative(duration, with_modifier(duration.label, modifier))
        for duration, modifier in _MODIFIERS.items()
        if can_pay or duration is not Duration.PERMANENT
    )
    return Pick("lasts", "Lasts", alternatives, minor=True)


def duration(setup: Setup) -> Duration:
    choice = duration_choice(setup.actor)
    if areas.is_shared(setup):  # It is paid for, perhaps with the caster's last Heroism.
        choice = replace(choice, alternatives=tuple(Alternative(it, "") for it in _MODIFIERS))
    return Duration(setup.picked(choice))


def lasting(setup: Setup, check: Check) -> Check:
    """The roll for a Power that lasts as long as the table has chosen."""
    return check.plus(_MODIFIERS[duration(setup)], "for its duration")


def pay_for_duration(setup: Setup, title: str) -> tuple[Setup, str]:
    """A permanent Power takes 1 Heroism for good. A house rule does, so that the sheet says why."""
    if duration(setup) is not Duration.PERMANENT or areas.is_shared(setup):
        return setup, ""
    rule = Adjustment(target="heroism", amount=-1, label=f"a permanent {title}")
    hero = append(require_sheet(setup.actor).hero, "house_rules.adjustments", rule)
    hero = add_to_journal(hero, f"Gave up 1 Heroism for a permanent {title}")
    return setup.with_actor(setup.actor.become(hero)), "That takes 1 Heroism for good."


def _limitation(line: PowerLine) -> Tick:
    hint = f"It gives advantage: {short_label(line.skill.limitation, '')}"
    return Tick("limitation", "Limitation", hint, usual=True)
