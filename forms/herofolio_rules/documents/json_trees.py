"""Bytes to a tree of JSON, or one message with the place and the cause."""

import json
import re
from collections import Counter

from herofolio_rules import limits
from herofolio_rules.documents.error_wording import describe_value, spell_path
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted
from herofolio_rules.tuning.garbage import uncollected

# A JSON object as it was read, before any model has checked it.
Tree = dict[str, object]

_QUOTED = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
# A step into a tree, after the steps that led to it.
_Trail = tuple["_Trail", str | int] | None


@uncollected()
def parse_json(data: bytes) -> Tree:
    """The JSON object that `data` holds, in any of the encodings that editors save."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogatepass")
        if not text.strip():
            raise HerofolioError("the file is empty.")
        # Brackets in the player's own words don't count, but are slow to tell from the others.
        if _is_crowded(text) and _is_crowded(_QUOTED.sub("", text)):
            why = f"saved, they would be over the limit of {limits.FILE_BYTES // 10**6} MB"
            raise HerofolioError(f"the file has too many rows: {why}.")
        tree = json.loads(text, object_pairs_hook=_make_group)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise HerofolioError(
            f"at {place}: the JSON is broken ({_describe_slip(error)})."
        ) from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        why = "this isn't UTF-8 text. If you edited the file, save it again as UTF-8."
        raise HerofolioError(f"at line {line}: {why}") from error
    except RecursionError as error:
        raise HerofolioError("the JSON is nested too deeply to be one of our files.") from error
    except ValueError as error:
        raise HerofolioError(f"a number is far over the limit of {limits.NUMBER:,}.") from error
    if not isinstance(tree, dict):
        why = f"expected a group of keys in {{ }}, but found {describe_value(tree)}"
        raise HerofolioError(f"at the top level: {why}.")
    return tree


def refuse_excess(tree: Tree) -> None:
    """Refuse a key that is there twice, or a list over the limit, at any depth."""
    waiting: list[tuple[_Trail, Tree | list[object]]] = [(None, tree)]
    while waiting:
        trail, node = waiting.pop()
        if isinstance(node, _Repeating):
            raise HerofolioError(f"at {_place(trail)}: the key {quoted(node.key)} is there twice.")
        if len(node) > limits.LIST_ITEMS:
            why = f"the list is over the limit of {limits.LIST_ITEMS:,} items"
            raise HerofolioError(f"at {_place(trail)}: {why}.")
        children = node.items() if isinstance(node, dict) else enumerate(node)
        for key, child in children:
            if isinstance(child, (dict, list)) and child:
                waiting.append(((trail, key), child))


def _describe_slip(error: json.JSONDecodeError) -> str:
    """What people do to a file by hand, which Python's own words don't name."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :][:100]
    if re.match(r",\s*[]}]", before[-1:] + after) or re.match(r",\s*[]}]", after):
        return "a comma after the last item"
    if after.startswith(("//", "/*", "#")):
        return "it can't hold comments"
    if after.startswith(tuple("“”„«‘’'")):
        return 'it needs straight double quotes, as in "name"'
    if error.doc.startswith("{\\rtf"):
        return "this is rich text. Save it again as plain text"
    if after.startswith("```"):
        return "a line of ``` that was copied with it. Delete the first and the last line"
    if after[:1].isspace() and not after[:1].isascii():
        return "a special kind of space, as mail programs make. Type it again as an ordinary one"
    if error.pos == 0:
        return "our files are text that starts with {, and this one isn't"
    # The json module gives its errors no codes, so its words are all that there is to go by.
    if error.msg.startswith("Invalid control"):
        return "a text needs its closing quote on the same line, and \\n for a new line"
    return error.msg.removesuffix(" at").removesuffix(" starting")


def _is_crowded(text: str) -> bool:
    """Whether it has more rows than a file of ours can hold, which could fill the memory."""
    return max(text.count("{"), text.count("[")) > limits.BRACKETS


class _Repeating(Tree):
    """A JSON object that gives one key twice, marked so that its place can be named."""

    key: str


def _make_group(pairs: list[tuple[str, object]]) -> Tree:
    group = dict(pairs)
    if len(group) < len(pairs):
        group = _Repeating(group)
        group.key = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return group


def _place(trail: _Trail) -> str:
    keys = []
    while trail:
        trail, key = trail
        keys.append(key)
    return spell_path(keys[::-1])
