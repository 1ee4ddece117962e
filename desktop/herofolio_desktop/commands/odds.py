"""`herofolio odds`: the exact chances of an Arium Test."""

import argparse
import json

from herofolio_desktop.commands.terminal import ExitStatus
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import Effect
from herofolio_rules.games.arium.play.dice import AVERAGE, TARGETS, Test, effects_from
from herofolio_rules.games.arium.play.odds import Odds, odds
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import counted, listed

_EFFECT = "--effect"
_WIDEST_BAR = 30


def run(words: list[str]) -> ExitStatus:
    """Print the odds. `words` are those after "odds"."""
    codes, others = _take_effects(words)
    arguments = _parser().parse_args(others)
    test = Test(arguments.pool, effects_from(codes), arguments.target)
    chances = odds(test)
    if arguments.json:
        print(_as_json(chances))
    else:
        print("\n".join(_as_lines(test, chances)))
    return ExitStatus.OK


def _take_effects(words: list[str]) -> tuple[list[str], list[str]]:
    """Part the Effects' codes from the other words.

    argparse can't: it swallows the code `--`, and takes `-2D` for an option.
    """
    codes: list[str] = []
    others: list[str] = []
    waiting = iter(words)
    for word in waiting:
        option, equals, code = word.partition("=")
        if option != _EFFECT:
            others.append(word)
            continue
        if not equals:
            code = next(waiting, "")
        if not code:
            raise HerofolioError(f"{_EFFECT} needs an Effect, as in {_EFFECT}=R1.")
        codes.append(code)
    return codes, others


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="herofolio odds", description="Give the exact chances of a Test.", allow_abbrev=False
    )
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=["arium"], help="arium")
    parser.add_argument("--pool", metavar="N", type=int, required=True, help="dice before Effects")
    parser.add_argument(
        "--target", metavar="T", type=int, default=AVERAGE, help="Hits needed (2 if not given)"
    )
    parser.add_argument(_EFFECT, metavar="E", help=f"one of {' '.join(Effect)}; may be repeated")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    return parser


def _as_json(chances: Odds) -> str:
    return json.dumps(
        {
            "success": float(chances.success),
            "control": float(chances.control),
            "complication": float(chances.complication),
            "hits": [float(chance) for chance in chances.hits],
        }
    )


def _as_lines(test: Test, chances: Odds) -> list[str]:
    heading = f"{counted(test.pool, 'die', 'dice')} against Target {test.target}"
    if test.effects:
        heading += f", with {listed([effect.label for effect in test.effects])}"
    lines = [
        heading,
        f"  Success       {percent(chances.success):>4}",
        f"  Control       {percent(chances.control):>4}",
        f"  Complication  {percent(chances.complication):>4}",
        "Success by Target",
    ]
    for target, chance in chances.by_target.items():
        bar = "#" * round(chance * _WIDEST_BAR)
        lines.append(f"  {target} {TARGETS[target]:18}{percent(chance):>4}  {bar}".rstrip())
    return lines
