"""Why a PDF can't be opened, in the player's words."""

from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.returned_sheet import ReturnedSheet
from herofolio_rules.text.wording import quoted

ENCRYPTED = "this PDF is encrypted. Save a copy without its password, and open that."
DAMAGED = "this PDF is damaged, and can't be read."
TOO_LARGE = f"the PDF is over the limit of {limits.PDF_BYTES // 10**6} MB."
HOLDS_TOO_MUCH = (
    f"what this PDF holds is over the limit of {limits.FILE_BYTES // 10**6} MB for its characters "
    f"without their portraits, or of {limits.PDF_BYTES // 10**6} MB in all."
)
NEWER = "this PDF was made by a newer Herofolio. Upgrade Herofolio to open it."
FOREIGN = "this PDF wasn't made by Herofolio, so it has no character inside."
NEVER_CARRIED = (
    "this PDF was made by Herofolio, but has no character inside: it is a blank sheet or a "
    "journal, or the character was left out."
)
REWRITTEN = (
    "this is a Herofolio sheet, but another program has rewritten the PDF, as printing to PDF "
    "does, and there is no character inside. Open the PDF that it was made from."
)
JOINED = (
    "this PDF was joined from several, and the program that did it left out some of the "
    "characters inside them, or which pages are whose. Open the separate PDFs instead."
)
MAY_BE_JOINED = (
    "these are Herofolio sheets, but another program has joined or rewritten them, and there is "
    "no character inside. Open the PDFs that this one was made from."
)
NO_PAGES = "the pages that showed a character have all been taken out of this PDF."
UNFILLED = "this is a blank sheet, and nothing has been filled in."
_FLATTENED = (
    "this fillable sheet was flattened: another program has turned its fields into ordinary "
    "print, so what was typed can't be read. Open the PDF that the viewer saved before that."
)


class UnknownGame(HerofolioError):
    """A sheet has lost its character, and with that the game file that it carried."""

    def __init__(self, game_id: str, character_id: str | None) -> None:
        super().__init__(
            "another program has removed the character from inside this PDF, and its game, "
            f"{quoted(game_id)}, isn't among your games. Add that, or open the PDF as it was made."
        )
        self.game_id, self.character_id = game_id, character_id


class Flattened(HerofolioError):
    """A fillable sheet has lost its fields, which may have held anything."""

    def __init__(self, message: str = _FLATTENED) -> None:
        super().__init__(message)
        # The characters inside, without what was typed. Only for a player who has been told so.
        self.as_printed: list[ReturnedSheet] = []
