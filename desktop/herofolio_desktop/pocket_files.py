"""Reading a pocket sheet: the character inside it, and what was changed on the page."""

import json
from dataclasses import replace
from html.parser import HTMLParser

from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents import files, kinds
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.pocket_save import ELEMENT_ID, POCKET_FORMAT, PocketSave
from herofolio_rules.printed.reading_back import read_back
from herofolio_rules.printed.returned_sheet import ReturnedSheet, SheetSave

_NOT_OURS = "this web page isn't a pocket sheet that Herofolio made, or it was saved only in part."
_DAMAGED = "this pocket sheet is damaged. Use Send back on the page again."
_NEWER = "this pocket sheet is from a newer Herofolio. Upgrade to open it."
_NO_CHARACTER = "this pocket sheet was made without its character, so it can't be opened."


def read_pocket_sheet(data: bytes, games: GameRegistry) -> ReturnedSheet:
    save = _read_save(data)
    if not save.character:
        raise HerofolioError(_NO_CHARACTER)
    printed = kinds.printable_from(files.read_tree(save.character.encode()), games.rules)
    returned = read_back(games.rules_of(printed), printed, save.sheet, save.values)
    if not save.saves:
        return returned
    sheet_id = f"pocket{save.id}"
    written_on = (sheet_id,) if returned.was_written_on else ()
    sent = SheetSave(sheet_id, save.sheet, save.values, save.saves, save.time, written_on)
    return replace(returned, save=sent)


def _read_save(data: bytes) -> PocketSave:
    finder = _SaveFinder()
    finder.feed(data.decode(json.detect_encoding(data), errors="replace"))
    if not finder.pieces:
        raise HerofolioError(_NOT_OURS)
    try:
        tree = json.loads("".join(finder.pieces))
        is_newer = isinstance(tree, dict) and tree.get("format", 0) > POCKET_FORMAT
        if not is_newer:
            return PocketSave.model_validate(tree)
    except (ValueError, TypeError, RecursionError) as error:
        raise HerofolioError(_DAMAGED) from error
    raise HerofolioError(_NEWER)


class _SaveFinder(HTMLParser):
    """Collects the text of the element that holds the save."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_inside = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_inside = tag == "script" and ("id", ELEMENT_ID) in attrs

    def handle_endtag(self, tag: str) -> None:
        self._is_inside = False

    def handle_data(self, data: str) -> None:
        if self._is_inside:
            self.pieces.append(data)
