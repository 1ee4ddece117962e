"""`herofolio check`: each character's figures, budgets and problems."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.commands.in_and_out import read_characters, use_game_file
from herofolio_desktop.commands.terminal import ExitStatus, complain, escape_controls, messages_of
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation, Level, Problem, Value


def run(arguments: Namespace, games: GameRegistry) -> ExitStatus:
    """Check every file, even after a bad one. The status is the worst of them."""
    game = use_game_file(arguments.game, games) if arguments.game else None
    return max(_check_file(file, games, game, as_json=arguments.json) for file in arguments.files)


def _check_file(file: str, games: GameRegistry, game: Game | None, *, as_json: bool) -> ExitStatus:
    try:
        if storage.is_game_file(Path(file)):
            return _check_game_file(file, games, as_json=as_json)
        characters = read_characters(Path(file), games, game)
    except HerofolioError as error:
        for message in messages_of(error):
            complain(message)
        if as_json:
            print(json.dumps({"file": file, "unreadable": str(error)}))
        return ExitStatus.FAILED
    status = ExitStatus.OK
    for character in characters:
        evaluation = games.evaluate(character)
        if as_json:
            print(json.dumps(_report_for_programs(file, character, evaluation)))
        else:
            name = character.name.strip() or "unnamed"
            heading = f"{file}: {name} ({games.of(character).title})"
            for line in (heading, *_report_for_people(evaluation)):
                print(escape_controls(line))
        if evaluation.count(Level.ERROR):
            status = ExitStatus.RULE_BROKEN
    return status


def _check_game_file(file: str, games: GameRegistry, *, as_json: bool) -> ExitStatus:
    game = storage.load_game(Path(file), games)
    if as_json:
        print(json.dumps({"file": file, "game": game.id, "title": game.title, "problems": []}))
    else:
        print(escape_controls(f"{file}: {game.title} (a game file)"))
        print("  No mistakes.")
    return ExitStatus.OK


def _report_for_people(evaluation: Evaluation) -> Iterator[str]:
    for value in evaluation.values.values():
        yield f"  {value.explanation}"
    for budget in evaluation.budgets.values():
        yield f"  {budget.spent} of {budget.total} {budget.label}"
    for problem in evaluation.problems:
        yield f"  {problem.level}: {problem.message} ({problem.field})"
    if not evaluation.problems:
        yield "  No problems."


def _report_for_programs(
    file: str, character: Character, evaluation: Evaluation
) -> dict[str, object]:
    budgets = {
        key: {"total": budget.total, "spent": budget.spent}
        for key, budget in evaluation.budgets.items()
    }
    return {
        "file": file,
        "game": character.game,
        "name": character.name,
        "values": {key: _plain(value) for key, value in evaluation.values.items()},
        "budgets": budgets,
        "problems": [_problem_for_programs(problem) for problem in evaluation.problems],
    }


def _plain(value: Value) -> int | float:
    return value.number if value.number == value.amount else float(value.amount)


def _problem_for_programs(problem: Problem) -> dict[str, object]:
    fields: dict[str, object] = {
        "level": problem.level,
        "field": problem.field,
        "message": problem.message,
    }
    if problem.allowed:
        fields["allowed"] = True
    return fields
