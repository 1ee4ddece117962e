"""What the table can say of any roll: how hard it is, who has advantage, which relic helps."""

from collections.abc import Iterator

from herofolio_rules.games.adventurers.book import CRAFTED_RELIC_BONUS, Stat
from herofolio_rules.games.adventurers.play.dice import Check, Difficulty
from herofolio_rules.games.adventurers.play.effects import under_effects
from herofolio_rules.games.adventurers.play.hero_sheet import sheet_of
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Pick, Tick, short_label
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import signed

# How much of the player's own text a button has room for.
_MOST_RELICS = 8


def with_modifier(label: str, modifier: int) -> str:
    return f"{label} {signed(modifier)}" if modifier else label


DIFFICULTY = Pick(
    "difficulty",
    "Difficulty",
    tuple(Alternative(each.name, with_modifier(each.label, each.modifier)) for each in Difficulty),
    usual=Difficulty.PLAIN.name,
)
ADVANTAGE = Tick("advantage", "Advantage", "The best two of three dice.")
DISADVANTAGE = Tick("disadvantage", "Disadvantage", "The worst two of three dice.")
MODIFIER = Amount("modifier", "Modifier", least=-99, most=99, minor=True)
_THEIR_ADVANTAGE = Tick("their_advantage", "Target has advantage", minor=True)
_THEIR_DISADVANTAGE = Tick("their_disadvantage", "Target has disadvantage", minor=True)
_THEIR_MODIFIER = Amount("their_modifier", "Target's modifier", least=-99, most=99, minor=True)
TARGETS_CHOICES = (_THEIR_ADVANTAGE, _THEIR_DISADVANTAGE, _THEIR_MODIFIER)


def actors_choices(setup: Setup) -> list[ActionChoice]:
    """The choices that `as_actor` reads."""
    return [ADVANTAGE, DISADVANTAGE, *(tick for tick, _ in _relics(setup.actor)), MODIFIER]


def difficulty(setup: Setup) -> Difficulty:
    return Difficulty[setup.picked(DIFFICULTY)]


def at_difficulty(setup: Setup, check: Check) -> Check:
    """The roll, as hard as the table has chosen."""
    chosen = difficulty(setup)
    return check.plus(chosen.modifier, f"as it is {chosen.label.lower()}")


def as_actor(setup: Setup, check: Check, *, opposed: bool = False) -> Check:
    """The actor's roll, with all that the table has chosen and all that is in effect."""
    if any(setup.ticked(tick) and stat is check.stat for tick, stat in _relics(setup.actor)):
        check = check.plus(CRAFTED_RELIC_BONUS, "for a relic")
    check = under_effects(check, setup.actor, setup.target if opposed else None)
    check = check.plus(setup.amount(MODIFIER), "from the table")
    return check.with_edge(setup.ticked(ADVANTAGE), setup.ticked(DISADVANTAGE))


def as_target(setup: Setup, check: Check) -> Check:
    """The roll with which the target opposes the actor."""
    check = under_effects(check, setup.target, setup.actor)
    check = check.plus(setup.amount(_THEIR_MODIFIER), "from the table")
    return check.with_edge(setup.ticked(_THEIR_ADVANTAGE), setup.ticked(_THEIR_DISADVANTAGE))


def _relics(fighter: Fighter) -> Iterator[tuple[Tick, Stat]]:
    """A tick for each crafted relic, with the Stat that it helps."""
    sheet = sheet_of(fighter)
    crafted = [(it.name, it.crafted) for it in sheet.hero.relics if it.crafted] if sheet else []
    for index, (name, bonus) in enumerate(crafted[:_MOST_RELICS]):
        label = with_modifier(short_label(name, "Relic"), CRAFTED_RELIC_BONUS)
        hint = (
            f"On a roll of {bonus.stat.label}, for {short_label(bonus.task, 'its kind of task')}."
        )
        yield Tick(f"relic:{index}", label, hint), bonus.stat
