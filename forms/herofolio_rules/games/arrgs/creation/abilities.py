"""The d20 and its split, the four scores, and what derives from them and the race."""

from functools import partial

from herofolio_rules.evaluation.fixes import changing
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Fix, Line
from herofolio_rules.formulas.tree import (
    ZERO,
    Bonus,
    ByChoice,
    DescribedByRow,
    Fact,
    Formula,
    Number,
    Stored,
    Sum,
    SumOver,
)
from herofolio_rules.games.arrgs.book import ACTION_POINTS, DIE, Ability, Size
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Race

_RULINGS = {
    Ability.STRENGTH: "the book's “Body” is Strength.",
    Ability.CHARISMA: "the book's “Personality” is Charisma.",
}


def define_abilities(ledger: Ledger, character: ArrgsCharacter) -> None:
    """Define the four scores, and all that follows from them and from the race."""
    scores = {
        ability: ledger.value(
            ability.value,
            ability.label,
            Stored(f"abilities.{ability}").described("at creation"),
            Fact(character.ability_bonuses.count(ability)).described("from levels"),
            ruling=_RULINGS.get(ability, ""),
        )
        for ability in Ability
    }
    size_of_race = Stored("race.size_modifier").described("for the race")
    size = ledger.value("size_modifier", "Size Modifier", size_of_race)
    from_options = SumOver("options", DescribedByRow(Stored(".vitality"), "for", "an Option"))
    ledger.value(
        "vitality",
        "Total Vitality",
        Stored("race.vitality").described("for the race").captioned("Race"),
        Bonus(Sum(tuple(scores.values())), caption="all four scores"),
        Bonus(from_options, caption="Options"),
    )
    action_points = Number(ACTION_POINTS).described("for every character")
    ledger.value("action_points", "Action Points", action_points)
    ledger.value("additional_action_points", "Additional Action Points", scores[Ability.AGILITY])
    ledger.value("initiative", "Initiative", scores[Ability.AGILITY])
    ledger.value("threat_range", "Threat Range", size)
    for ability, score in scores.items():
        ledger.value(
            f"check:{ability}", f"{ability.label} check", score, _by_size(ability, size), minor=True
        )


def _by_size(ability: Ability, size: Formula) -> Formula:
    """The Size Modifier helps the Small with Agility checks, and the Large with all others."""
    if ability is Ability.AGILITY:
        return ByChoice("race.size", {Size.SMALL: size, Size.LARGE: -size}, otherwise=ZERO)
    return ByChoice("race.size", {Size.SMALL: -size, Size.LARGE: size}, otherwise=ZERO)


def check_abilities(ledger: Ledger, character: ArrgsCharacter) -> None:
    """Check the d20, and that the four scores add up to it."""
    budget = ledger.budget(
        "ability_points",
        "Ability points",
        [Line("The d20", character.roll or 0)],
        [Line(key.title(), score) for key, score in character.abilities],
        "no score starts below 0.",
    )
    if character.roll is None:
        ledger.todo("not_rolled", "roll", "Roll a d20, to split over the four abilities.")
    else:
        ledger.within("roll", "The d20", character.roll, 1, DIE)
        ledger.balance(
            budget,
            "abilities",
            "ability point",
            if_over=_take_back_fixes(budget),
            if_under=_share_out_fixes(budget),
        )
    for key, score in character.abilities:
        ledger.within(f"abilities.{key}", f"{key.title()} at creation", score)


def _share_out_fixes(budget: Budget) -> list[Fix]:
    if budget.left > DIE:
        return []
    share_out = partial(changes.share_out, points=budget.left)
    return [changing("Share them evenly", ArrgsCharacter, share_out)]


def _take_back_fixes(budget: Budget) -> list[Fix]:
    # A total under 0 could be met only by a score under 0.
    if budget.total < 0 or -budget.left > DIE:
        return []
    take_back = partial(changes.take_back, points=-budget.left)
    return [changing("Take them from the highest", ArrgsCharacter, take_back)]


def check_race(ledger: Ledger, race: Race) -> None:
    if not race.name.strip():
        ledger.todo("no_race", "race.name", "Choose a race, or name one of your own.")
    ledger.within("race.size_modifier", "The Size Modifier", race.size_modifier)
