"""The `Rules` of a game file: those of a game of its own, or a built-in game's with a hack."""

from dataclasses import replace

from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import AnyRules, Rules
from herofolio_rules.game_files.loading import LoadedGame, game_of
from herofolio_rules.game_files.pack_categories import category_of
from herofolio_rules.text.wording import joined, numeral
from herofolio_rules.tuning.garbage import uncollected

_MOST_IN_TAGLINE = 3


class GameFileCharacter(Character):
    """A character of any game file that extends no game. All its choices are in `fields`."""


def rules_of(loaded: LoadedGame, base: AnyRules | None) -> AnyRules:
    """`base` is the built-in game that a hack extends, whose packs it shares."""
    if base:
        return replace(base, definition=loaded)
    categories = tuple(category_of(loaded.program, rows) for rows in loaded.game.top.lists)
    return Rules(GameFileCharacter, _evaluate, categories, tagline=_tagline, definition=loaded)


@uncollected()
def _evaluate(character: GameFileCharacter) -> Evaluation[None]:
    """The ledger does it all, as it does for a hack of a game that has nothing."""
    return Ledger(character).evaluation(None)


def _tagline(character: GameFileCharacter) -> str:
    """What advances, such as a level, and the first few choices."""
    top, fields = game_of(character).game.top, character.fields
    parts = [
        f"{number.label} {numeral(level)}"
        for number in top.numbers
        if number.advances
        and not number.naming.when
        and isinstance(level := fields[number.key], int)
    ][:1]
    for choice in top.choices:
        held = fields[choice.key]
        if isinstance(held, str) and not choice.naming.when and (option := choice.option(held)):
            parts.append(option.label)
    return joined(" · ", *parts[:_MOST_IN_TAGLINE]) or character.notes
