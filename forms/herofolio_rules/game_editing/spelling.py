"""Keys and values as TOML, written as somebody would write them by hand."""

from decimal import Decimal

import tomlkit

from herofolio_rules.game_files.mistakes import Place

INDENT = "  "
_LONGEST_LIST = 80


def spelled_keys(place: Place) -> str:
    """The keys of `place`, with dots between them."""
    return ".".join(tomlkit.key(step).as_string() for step in place if isinstance(step, str))


def spelled(value: object) -> str:
    match value:
        case str():
            # A formula such as calling = "Pilot" reads better without backslashes.
            is_literal = '"' in value and "'" not in value and value.isprintable()
            return tomlkit.string(value, literal=is_literal).as_string()
        case Decimal() if value.is_finite():
            return f"{value:f}"
        case Decimal():
            return str(float(value))
        case dict():
            pairs = [f"{spelled_keys((key,))} = {spelled(held)}" for key, held in value.items()]
            return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
        case list():
            return _spelled_list(value)
    return str(tomlkit.item(value).as_string())


def _spelled_list(values: list[object]) -> str:
    items = [spelled(each) for each in values]
    line = f"[{', '.join(items)}]"
    if len(line) <= _LONGEST_LIST and not any(isinstance(each, dict) for each in values):
        return line
    return one_on_each_line(items)


def one_on_each_line(items: list[str]) -> str:
    """A list of `items`, which are spelled already."""
    return "[\n" + "".join(f"{INDENT}{item},\n" for item in items) + "]"
