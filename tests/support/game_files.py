"""Game files for tests: written out, shipped, hacks of the built-in games, and made at random."""

import json
import string
from functools import cache
from random import Random

from herofolio_assets import ROOT
from herofolio_desktop.inventing import random_character
from herofolio_rules.documents import edits
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.mistakes import BadGameFile
from support.characters import FIXTURES, make
from support.games import GAMES, evaluate

HEAD = 'id = "trial"\ntitle = "Trial"\n'
HARBOUR = (FIXTURES / "games" / "harbour.herofolio-game").read_text("utf-8")
SHIPPED = {path.stem: path.read_text("utf-8") for path in sorted((ROOT / "games").iterdir())}
# For each built-in game: a score, the value to replace, and a budget.
HACKED = {
    "arium": ("spirit", "health", "cp"),
    "adventurers": ("agility", "endurance", "coins"),
    "arkanthia": ("charisma", "hit_points", "ability_points"),
    "ars-memoria": ("wisdom", "health", "body_points"),
    "arrgs": ("charisma", "vitality", "ability_points"),
}


def hack_of(game, total=14):
    score, health, budget = HACKED[game]
    return f"""
id = "{game}-dread"
title = "The Dread"
extends = "{game}"
labels.{score} = "Pluck"
numbers.scars = {{ min = 0, max = 3, about = "What the dark has taken" }}
texts.nightmare = {{ ideas = ["The stairs go on"] }}
ticks.cursed = {{ adds = {{ {score} = -1 }} }}
lists.omens = {{ numbers.weight = {{}}, adds = {{ dread = "weight" }}, entries = ["A black dog"] }}
values.{health} = "book({health}) + 5 - scars"
values.dread = {{ formula = "{score} + 4", pool = true }}
budgets.{budget} = {{ total = "{total} + scars" }}
rolls.steel = {{ dice = "2d6 + {score}", at_least = 8 }}
checks = [{{ when = "scars > dread + 20", message = "The dark has you." }}]
"""


def character_of(text, fields=None, **keys):
    """A character that carries the game file `text`, read as its own file would be."""
    game = GAMES.from_text(text).played_as
    return make(game, **{"name": "Wren", **keys}, definition=text, fields=fields or {})


def figures(body, **fields):
    """The evaluation of a character of the game whose file has `body` after its id and title."""
    return evaluate(character_of(HEAD + body, fields))


def mistakes_in(text):
    try:
        GAMES.from_text(text)
    except BadGameFile as error:
        return str(error).splitlines()
    return []


def key_for(number):
    """A key without digits, so that an explanation's only numbers are its arithmetic's."""
    letters = string.ascii_lowercase
    return f"k{letters[number // 676]}{letters[number // 26 % 26]}{letters[number % 26]}"


def random_formula(rng, names, depth=3):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(names) if rng.random() < 0.75 else str(rng.randint(0, 9))
    a, b, c = (random_formula(rng, names, depth - 1) for _ in range(3))
    return rng.choice(
        [
            *(f"{a} + {b}", f"{a} - {b}", f"({a}) * {rng.randint(1, 3)}", f"-({a})"),
            *(f"({a}) / {rng.randint(2, 4)}", f"round_up(({a}) / 3)", f"round(({a}) / 2)"),
            *(f"min({a}, {b})", f"max({a}, {b}, {c})", f"abs({a})", f"steps({a})"),
            *(f"if(({a}) > ({b}), {b}, {c})", f"(({a}) <= ({b}) and not ({c}) or ({a}) = 2)"),
        ]
    )


@cache
def random_game(size, seed=0, values=0):
    """A game with `size` numbers, some `values`, and some of everything else."""
    rng = Random(f"{size} {seed}")
    numbers = [key_for(n) for n in range(size)]
    values = [key_for(size + n) for n in range(values or max(2, size // 3))]
    groups = [f"Group {key_for(n)}" for n in range(max(1, size // rng.randint(3, 14)))]
    lines = [f'id = "random-{size}"', f'title = "Random {size}"', "[numbers]"]
    for key in numbers:
        shown = rng.choice(["number", "number", "signed", "dots"] if size > 9 else ["number"])
        lines.append(
            f'{key} = {{ group = "{rng.choice(groups)}", min = 0, max = 5, show = "{shown}" }}'
        )
    lines += ["[texts]", "motto = { required = true }", "history = { long = true }", "[ticks]"]
    lines += [f"blessed = {{ adds = {{ {values[0]} = 2 }} }}", "[choices.path]"]
    options = [
        f'{{ name = "Way {key_for(n)}", rank = {n}, adds = {{ {rng.choice(values)} = {n - 1} }} }}'
        for n in range(rng.choice([2, 5, 30]))
    ]
    lines += [f"pick = {rng.randint(1, 2)}", f"options = [{', '.join(options)}]"]
    lines += ["[lists.things]", "numbers.bulk = { min = 0 }", "ticks.held = {}", "texts.look = {}"]
    lines += [
        'values.drag = "bulk * held / 2"',
        'entries = [{ name = "Anvil", bulk = 3, held = true }]',
    ]
    lines += ["[tables]", "steps = [[0, -1], [3, 0], [6, 2]]", "[values]"]
    names = [*numbers, "blessed", "path.rank", "sum(things.drag)", "count(things)"]
    for index, key in enumerate(values):
        formula = random_formula(rng, names + values[max(0, index - 3) : index])
        extra = ", min = 1, max = 40, pool = true" if index < 2 else ""
        lines.append(f'{key} = {{ formula = "{formula}"{extra} }}')
    bought = numbers[:200]
    lines += [
        "[budgets]",
        f'points = {{ total = {2 * len(bought)}, spent = "{"+".join(bought)}" }}',
    ]
    lines += ["[rolls]", f'feat = {{ dice = "2d6 + {numbers[0]}", at_least = 8 }}']
    return "\n".join(lines) + "\n"


# Every game that is held to the promises in tests/games/test_game_files.py.
EVERY = {
    **SHIPPED,
    "harbour": HARBOUR,
    **{f"hack-{game}": hack_of(game) for game in HACKED},
    **{f"random-{size}": random_game(size) for size in (3, 12, 60, 300)},
}


@cache
def typical(name, seed=1):
    return random_character(GAMES.from_text(EVERY[name]), seed)


def any_character(name, seed, numbers=(-2, 0, 1, 1, 2, 3, 4, 5, 9, 25), rows=3):
    """A character with something in every place, legal or not. Each of its texts is unique."""
    rng, base = Random(seed), typical(name)
    words = (f"{key_for(n)}word" for n in range(10_000))

    def entered(thing):
        match thing:
            case parts.Number():
                return rng.choice(numbers) / (2 if thing.decimals else 1)
            case parts.Text():
                return next(words)
            case parts.Tick():
                return rng.random() < 0.5
            case parts.Choice():
                names = [option.key for option in thing.options]
                return rng.sample(names, min(len(names), rng.randint(0, 3 if thing.pick else 1)))
        return [
            {"name": next(words), **{each.key: entered(each) for each in thing.row.stored}}
            for _ in range(rng.randint(min(rows, 1), rows))
        ]

    fields = {thing.key: entered(thing) for thing in base.definition.game.top.stored}
    return edits.put(base, "fields", json.loads(json.dumps(fields)))
