"""The text that a new game, or a new hack, starts as."""

import re
import secrets
from collections.abc import Collection

from anyascii import anyascii

from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.text.wording import tidy

_ID_LETTERS, _TITLE_LETTERS = 50, 200


def new_game(title: str, start: str = "") -> str:
    """A game called `title`, which is a copy of the game file `start`, if there is one."""
    title = tidy(title)[:_TITLE_LETTERS]
    # Two GMs' games of one title mustn't be taken for versions of each other.
    id = f"{free_id(title, ())}-{secrets.token_hex(3)}"
    return Draft(start).put(("id",), id).put(("title",), title).text


def new_hack(title: str, extends: str) -> str:
    return Draft(new_game(title)).put(("extends",), extends).text


def free_id(title: str, taken: Collection[str]) -> str:
    words = re.findall(r"[a-z0-9]+", anyascii(title).lower().replace("'", ""))
    wanted = "-".join(words)[:_ID_LETTERS].strip("-") or "game"
    id, number = wanted, 1
    while id in taken:
        number += 1
        id = f"{wanted}-{number}"
    return id
