"""What `herofolio check` prints."""

import json
from collections.abc import Iterator
from typing import Any

from herofolio_desktop.games import GAMES
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.results import Evaluation


def as_json(file: str, character: Character, evaluation: Evaluation[Any]) -> str:
    budgets = evaluation.budgets.items()
    return json.dumps(
        {
            "file": file,
            "game": character.game,
            "name": character.name,
            "values": {key: value.number for key, value in evaluation.values.items()},
            "budgets": {key: {"total": b.total, "spent": b.spent} for key, b in budgets},
            "problems": [
                {"level": p.level, "field": p.field, "message": p.message}
                | ({"allowed": True} if p.allowed else {})
                for p in evaluation.problems
            ],
        }
    )


def unreadable(file: str, message: str) -> str:
    return json.dumps({"file": file, "unreadable": message})


def as_lines(file: str, character: Character, evaluation: Evaluation[Any]) -> Iterator[str]:
    yield f"{file}: {character.name.strip() or 'unnamed'} ({GAMES[character.game].title})"
    yield from (f"  {value.explanation}" for value in evaluation.values.values())
    yield from (f"  {b.spent} of {b.total} {b.label}" for b in evaluation.budgets.values())
    yield from (f"  {p.level}: {p.message} ({p.field})" for p in evaluation.problems)
    if not evaluation.problems:
        yield "  No problems."
