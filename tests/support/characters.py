"""Characters for tests: written out, or drawn at random from any game's models."""

import json
import types
import typing
from enum import Enum
from pathlib import Path

from hypothesis import strategies as st
from pydantic import BaseModel, ValidationError

from herofolio_desktop import storage
from herofolio_rules.documents import edits, files
from herofolio_rules.errors import HerofolioError
from support.games import GAMES, RULES

FIXTURES = Path(__file__).parent.parent / "fixtures"


def make(game, **keys):
    return files.read_character(json.dumps({"game": game, **keys}).encode(), RULES)


def all_threes(**keys):
    """An Arium character whose every attribute is 3, so that Health is 6 and Resistance 2."""
    return make("arium", attributes=dict.fromkeys(("mind", "body", "spirit", "heart"), 3), **keys)


def example(game):
    return storage.load(GAMES[game].example, GAMES)


def veteran(game):
    return storage.load(FIXTURES / "veterans" / f"{game}.herofolio", GAMES)


def with_rows(game, count):
    """A veteran with no name, and with `count` rows of different names in each of its lists."""
    tree = json.loads(files.to_bytes(veteran(game))) | {"name": ""}
    for key, rows in tree.items():
        if isinstance(rows, list) and rows:
            tree[key] = [_renamed(rows[number % len(rows)], number) for number in range(count)]
    return make(**tree)


def _renamed(row, number):
    key = isinstance(row, dict) and next((key for key in ("focus", "name") if row.get(key)), None)
    return row | {key: f"{row[key]} {number}"} if key else row


def leaves(node, path=""):
    """Every place in a character that holds one text, number, switch or choice, with its value."""
    if isinstance(node, BaseModel | dict):
        children = ((key, child) for key, child in dict(node).items() if key != "ancestry")
    elif isinstance(node, tuple):
        children = enumerate(node)
    else:
        yield path, node
        return
    for key, child in children:
        yield from leaves(child, f"{path}.{key}".lstrip("."))


_NOT_DRAWN = ("format", "game", "house_rules", "portrait", "ancestry", "definition", "fields")
SMALL = st.integers(-2, 9) | st.sampled_from([0, 1, 1, 2, 3, 25])
EXTREME = SMALL | st.sampled_from([-100_000, 100_000])
WORDS = st.text("abcdefgh łΞж", max_size=8)
ANY_TEXT = st.text(st.characters(codec="utf-8"), max_size=12)


@st.composite
def characters(draw, game, numbers=SMALL, texts=WORDS):
    """Any valid character, legal or not. Its names often match the rules' and each other's."""
    known = sorted({v for _, v in leaves(veteran(game)) if type(v) is str and len(v) < 30})
    names = st.sampled_from(known) | texts
    model = GAMES[game].rules().character
    character = _model(draw, model, numbers, names, skip=_NOT_DRAWN)
    evaluation = GAMES[game].rules().evaluate(character)
    targets = st.sampled_from([*evaluation.values, *evaluation.budgets, "nothing"])
    adjustments = st.fixed_dictionaries({"target": targets, "amount": numbers, "label": texts})
    return edits.put(character, "house_rules.adjustments", draw(st.lists(adjustments, max_size=3)))


def _model(draw, model, numbers, texts, skip=(), depth=0):
    made = model()
    for key, field in model.model_fields.items():
        if key not in skip and draw(st.integers(0, 4)):
            value = _value(draw, field.annotation, getattr(made, key), numbers, texts, depth)
            try:
                made = edits.put(made, key, value)
            except (HerofolioError, ValidationError):
                continue  # This field has narrower limits than its type shows.
    return made


def _value(draw, kind, default, numbers, texts, depth):
    def inner(kind):
        return _value(draw, kind, None, numbers, texts, depth + 1)

    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Annotated:
        return _value(draw, arguments[0], default, numbers, texts, depth)
    if origin in (typing.Union, types.UnionType):
        return inner(draw(st.sampled_from(arguments)))
    if origin is tuple:
        if arguments[-1] is not Ellipsis:
            return tuple(map(inner, arguments))
        return tuple(
            inner(arguments[0]) for _ in range(draw(st.integers(0, 3 if depth < 2 else 2)))
        )
    if origin is dict:
        chosen = draw(st.lists(st.sampled_from(list(default)), max_size=3)) if default else []
        return {**default, **{key: inner(arguments[1]) for key in chosen}}
    if issubclass(kind, BaseModel):
        return _model(draw, kind, numbers, texts, depth=depth + 1)
    if issubclass(kind, Enum):
        return draw(st.sampled_from(list(kind)))
    return draw({bool: st.booleans(), int: numbers, str: texts, type(None): st.none()}[kind])
