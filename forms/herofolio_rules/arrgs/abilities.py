"""The d20 and its split, the four scores, and what derives from them and the race."""

from herofolio_rules.arrgs import changes
from herofolio_rules.arrgs.book import ACTION_POINTS, DIE, SIZE_SIGNS, Ability
from herofolio_rules.arrgs.model import ArrgsCharacter
from herofolio_rules.evaluation import Fix, Line
from herofolio_rules.ledger import Ledger
from herofolio_rules.terms import Term, plain
from herofolio_rules.wording import quoted

_RENAMED = {
    Ability.STRENGTH: "the book's “Body” is Strength.",
    Ability.CHARISMA: "the book's “Personality” is Charisma.",
}


def write_abilities(ledger: Ledger, character: ArrgsCharacter) -> dict[Ability, int]:
    """Returns each ability's check modifier."""
    _write_split(ledger, character)
    scores = {
        ability: ledger.value(
            ability.value,
            ability.label,
            plain(getattr(character.abilities, ability), "at creation"),
            plain(character.ability_bonuses.count(ability), "from levels"),
            ruling=_RENAMED.get(ability, ""),
        )
        for ability in Ability
    }
    size = _write_race(ledger, character)
    ledger.value(
        "vitality",
        "Total Vitality",
        plain(character.race.vitality, "for the race"),
        *scores.values(),
        *(
            plain(option.vitality, f"for {quoted(option.name, 'an Option')}")
            for option in character.options
            if option.vitality
        ),
    )
    ledger.value("action_points", "Action Points", plain(ACTION_POINTS, "for every character"))
    ledger.value("additional_action_points", "Additional Action Points", scores[Ability.AGILITY])
    ledger.value("initiative", "Initiative", scores[Ability.AGILITY])
    ledger.value("threat_range", "Threat Range", size)
    checks = {}
    for ability, score in scores.items():
        sign = SIZE_SIGNS[character.race.size] * (-1 if ability is Ability.AGILITY else 1)
        by_size = [size if sign > 0 else -size] if sign else []
        check = ledger.value(f"check:{ability}", f"{ability.label} check", score, *by_size)
        checks[ability] = int(check)
    return checks


def _write_split(ledger: Ledger, character: ArrgsCharacter) -> None:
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
        share = Fix("Share them evenly", lambda c: changes.share_out(c, budget.left))
        if_under = [share] if budget.left <= DIE else []
        ledger.balance(budget, "abilities", "ability point", if_under=if_under)
    for key, score in character.abilities:
        ledger.within(f"abilities.{key}", f"{key.title()} at creation", score)


def _write_race(ledger: Ledger, character: ArrgsCharacter) -> Term:
    race = character.race
    if not race.name.strip():
        ledger.todo("no_race", "race.name", "Choose a race, or name one of your own.")
    ledger.within("race.size_modifier", "The Size Modifier", race.size_modifier)
    return ledger.value("size_modifier", "Size Modifier", plain(race.size_modifier, "for the race"))
