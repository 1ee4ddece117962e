"""Reading what every thing in a game file has: its key, its label and when it is in use."""

import re
from unicodedata import normalize

from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.game_files.description import Naming
from herofolio_rules.game_files.sections import Item, Section
from herofolio_rules.text.wording import quoted

NAMING = ("label", "about", "group", "when", "formerly")
_KEY = re.compile(r"[^\W\d]\w*")
_KEY_CHARACTERS = 60
_FORMULAS_OWN_WORDS = ("and", "or", "not", "true", "false")
_ROWS_OWN_KEYS = ("name", "adds")


def checked_key(key: str, item: Item, owner: str = "") -> str:
    """`key`, if a formula could name it."""
    key = normalize("NFC", key)
    if len(key) > _KEY_CHARACTERS:
        raise item.mistake(f"the key is over the limit of {_KEY_CHARACTERS} characters.")
    if not _KEY.fullmatch(key):
        meant = re.sub(r"\W+", "_", key).strip("_")
        hint = f" Did you mean {quoted(meant)}?" if _KEY.fullmatch(meant) else ""
        rule = "which has only letters, digits and _, and starts with a letter"
        raise item.mistake(f"{quoted(key)} can't be a key, {rule}.{hint}")
    if folded(key) in _FORMULAS_OWN_WORDS:
        raise item.mistake(f"{quoted(key)} has a meaning in formulas, so it can't be a key.")
    if owner and folded(key) in _ROWS_OWN_KEYS:
        raise item.mistake(f"every row has {quoted(key)} already, so it can't be a key here.")
    return key


def read_naming(key: str, section: Section, owner: str = "") -> Naming:
    return Naming(
        key=key,
        label=section.line("label") or label_of(key.strip("_") or key),
        has_own_label=bool(section.line("label")),
        about=section.text("about"),
        group=section.line("group"),
        when=section.formula("when"),
        formerly=section.lines("formerly"),
        owner=owner,
        place=section.place,
    )
