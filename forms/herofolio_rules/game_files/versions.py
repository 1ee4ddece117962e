"""Giving a document another version of its game, or a hack, and saying what that changes."""

from herofolio_rules.documents.carried_game import GameText
from herofolio_rules.documents.character import Opponent
from herofolio_rules.documents.differences import Difference
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.game_versions import with_definition
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.text.wording import numeral, quoted


def played_by(game: GameText | None, document: Doc) -> Doc:
    """`document`, carrying `game`. It keeps what it held for anything that the game now lacks.

    With None, a built-in game's document goes back to the book.
    """
    if isinstance(document, Opponent):
        return document
    if game is not None and game.played_as != document.game:
        theirs = quoted(document.game)
        raise HerofolioError(
            f"this is of the game {theirs}, and {game.game_title} is another game."
        )
    return with_definition(game or "", document)


def changes(before: Evaluation, after: Evaluation) -> list[Difference]:
    """What another version of its game does to a character's numbers and problems."""
    found = []
    for key, value in after.values.items():
        old = before.values.get(key)
        if old is None and not value.minor:
            found.append(Difference(value.label, f"new, at {value.shown}"))
        elif old and old.amount != value.amount:
            found.append(Difference(value.label, f"{old.shown} → {value.shown}"))
        elif old and old.label != value.label and not value.minor:
            found.append(Difference(old.label, f"now called {value.label}"))
    for key, old in before.values.items():
        if key not in after.values and not old.minor:
            found.append(Difference(old.label, f"gone, and was {old.shown}"))
    for key, budget in after.budgets.items():
        was, now = before.budgets.get(key), f"{numeral(budget.spent)} of {numeral(budget.total)}"
        if was is None:
            found.append(Difference(budget.label, f"new, with {now} spent"))
        elif (was.spent, was.total) != (budget.spent, budget.total):
            found.append(Difference(budget.label, f"{was.spent} of {was.total} → {now} spent"))
    known = {(problem.rule, problem.field) for problem in before.problems}
    new = [each for each in after.problems if (each.rule, each.field) not in known]
    return [*found, *(Difference("To look at", problem.message) for problem in new)]
