"""The bare d20, beside each ability's modifier and the rank of each Skill that has one."""

from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arrgs.book import Ability
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play.checks import D20
from herofolio_rules.play.main_rolls import MainRoll, MainRolls
from herofolio_rules.text.wording import numeral, signed


def main_rolls(character: ArrgsCharacter, evaluation: Evaluation[Details]) -> MainRolls:
    """Nothing is added to the die, since the formula for a check isn't published."""
    abilities = [
        MainRoll(evaluation.values[each].label, signed(evaluation[f"check:{each}"]), [D20])
        for each in Ability
    ]
    skills = [
        MainRoll(f"{row.skill}, rank\u00a0{numeral(row.rank)}", signed(row.check), [D20])
        for row in evaluation.details.skills.values()
        if row.rank
    ]
    return MainRolls([*abilities, *skills])
