"""A test as an action, and what every action needs to know of a fighter."""

from fractions import Fraction

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, Talent, book_talent
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.games.arkanthia.play.dice import DODGE, Trial
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Alternative, Amount, short_label
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter

# What is typed for somebody who has no sheet.
ABILITY_VALUE = Amount("ability", "Ability", 10, most=99, hint="This or less on a d20 succeeds.")
DODGE_VALUE = Amount(DODGE, "Dodge", 2, most=99)

HARDER = Amount("harder", "The GM lowers it by", least=-20, most=20)

_MOST_ABILITIES = 30


def character_of(fighter: Fighter) -> ArkanthiaCharacter | None:
    return fighter.character if isinstance(fighter.character, ArkanthiaCharacter) else None


def learned_key(evaluation: Evaluation[Details], name: str) -> str | None:
    """Return the key of the ability with this name, if it is learned."""
    for line in evaluation.details.abilities:
        if line.key and line.learned and folded(line.name) == folded(name):
            return line.key
    return None


def key_to_test(evaluation: Evaluation[Details], name: str, talent: Talent) -> str:
    """Return the key of an ability, or if it isn't learned, of its talent. `talent` is a guess."""
    if key := learned_key(evaluation, name):
        return key
    for line in evaluation.details.abilities:
        if folded(line.name) == folded(name):
            return line.talent
    return book_talent(name) or talent


def trial(fighter: Fighter, key: str, harder: int = 0) -> Trial:
    """Return a fighter's test of the value `key`. Without a sheet, its typed numbers stand in."""
    if fighter.evaluation:
        return Trial.of(fighter.evaluation, key, harder)
    number = DODGE_VALUE if key == DODGE else ABILITY_VALUE
    return Trial(number.key, number.label, fighter.number(number), harder)


def _keys(fighter: Fighter) -> list[str]:
    if fighter.evaluation is None:
        return [ABILITY_VALUE.key, DODGE]
    details: Details = fighter.evaluation.details
    lines = [line for talent in Talent for line in details.under(talent)]
    learned = [line.key for line in lines if line.key and line.learned]
    return [*ATTRIBUTES, DODGE, *learned[:_MOST_ABILITIES], *Talent]


def _means(setup: Setup) -> list[Alternative]:
    means = []
    for key in _keys(setup.actor):
        test = trial(setup.actor, key, setup.amount(HARDER))
        detail = f"{test.needed} or less on a d{odds.die_for(key)}"
        means.append(Alternative(key, short_label(test.label, "Ability"), detail))
    return means


def _test(setup: Setup, dice: Dice) -> Outcome:
    _, line = trial(setup.actor, setup.using, setup.amount(HARDER)).roll(dice)
    return Outcome(setup, (line,), line.verdict, line.mark)


def _chance(setup: Setup) -> Fraction:
    return trial(setup.actor, setup.using, setup.amount(HARDER)).chance


TEST = Action(
    "Test",
    "dice-five",
    _test,
    Aim.NOBODY,
    means=_means,
    choices=lambda setup: [HARDER],
    chance=_chance,
    actor_numbers=(ABILITY_VALUE, DODGE_VALUE),
    hint="Equal or under succeeds. Roll the talent for anything that isn't learned.",
)
