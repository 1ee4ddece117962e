"""The text that a new game, or a new hack, starts as."""

import re
from collections.abc import Collection

from anyascii import anyascii

from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.text.wording import tidy

_ID_LETTERS, _TITLE_LETTERS = 50, 200


def new_game(title: str, taken_ids: Collection[str], start: str = "") -> str:
    """A game called `title`, which is a copy of the game file `start`, if there is one."""
    title = tidy(title)[:_TITLE_LETTERS]
    return Draft(start).put(("id",), free_id(title, taken_ids)).put(("title",), title).text


def new_hack(title: str, taken_ids: Collection[str], extends: str) -> str:
    return Draft(new_game(title, taken_ids)).put(("extends",), extends).text


def free_id(title: str, taken: Collection[str]) -> str:
    words = re.findall(r"[a-z0-9]+", anyascii(title).lower().replace("'", ""))
    wanted = "-".join(words)[:_ID_LETTERS].strip("-") or "game"
    id, number = wanted, 1
    while id in taken:
        number += 1
        id = f"{wanted}-{number}"
    return id
