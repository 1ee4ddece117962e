"""A test of each attribute, learned ability and talent, as data."""

from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, Talent
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play.dice import DODGE
from herofolio_rules.games.arkanthia.play.odds import ordinary_roll
from herofolio_rules.play.main_rolls import MainRoll, MainRolls


def main_rolls(character: ArkanthiaCharacter, evaluation: Evaluation[Details]) -> MainRolls:
    """The best abilities come first."""
    learned = [line.key for line in evaluation.details.abilities if line.key and line.learned]
    learned.sort(key=lambda key: -evaluation[key])
    values = {key: evaluation.values[key] for key in (*ATTRIBUTES, DODGE, *learned, *Talent)}
    return MainRolls(
        [
            MainRoll(value.label, value.shown, [ordinary_roll(key, value.number)])
            for key, value in values.items()
            if value.in_use
        ]
    )
