"""What is printed under Wine, and what the printer must get. Both sides of the check read this."""

from dataclasses import dataclass

from PIL import Image

from herofolio_desktop import storage
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import edits
from herofolio_rules.pictures.portraits import as_portrait
from herofolio_sheets.paper import Paper

ONE_SIDE, LONG_EDGE, SHORT_EDGE = "one-sided", "two-sided-long-edge", "two-sided-short-edge"
GAMES = built_in_games()
HERO, OTHER = (storage.load(GAMES[game].example, GAMES) for game in ("arrgs", "arium"))
PORTRAYED = edits.put(HERO, "portrait", as_portrait(Image.radial_gradient("L").convert("RGB")))


@dataclass(frozen=True)
class Case:
    # It becomes the job's title.
    name: str
    job: Job
    # What the player does: a button of the print screen, and then choices in Windows' dialog.
    button: str = "Print"
    printer: str = "office"
    copies: int = 1
    page_range: tuple[int, int] | None = None
    # The player cancels once the first page has been drawn on the printer.
    cancelled: bool = False
    # What the printer must get. Pages count from 1, and None stands for all of the job's.
    media: str = "Letter"
    sides: str = ONE_SIDE
    pages: tuple[int, ...] | None = None


CASES = (
    Case("letter", Job((HERO,))),
    Case("a4", Job((HERO,), Paper.A4), media="A4"),
    Case("a5", Job((OTHER,), Paper.A5), media="A5"),
    Case("half-letter", Job((OTHER,), Paper.HALF_LETTER), media="Statement"),
    Case("booklet", Job((HERO,), Paper.HALF_LETTER, booklet=True), sides=SHORT_EDGE),
    Case("party", Job((HERO, OTHER), summary=True, both_sides=True), sides=LONG_EDGE),
    Case("fillable", Job((HERO,), fillable=True)),
    Case("portrait", Job((PORTRAYED,))),
    Case("range", Job((HERO, OTHER)), page_range=(2, 3), copies=2, pages=(2, 3, 2, 3)),
    Case("backs", Job((HERO,), both_sides=True), button="Print the backs", pages=(2,)),
    Case("cancelled", Job((HERO,) * 6), cancelled=True),
    Case(
        "another-printer",
        Job((HERO,), Paper.HALF_LETTER, two_up=True, both_sides=True),
        printer="thrifty",
        sides=SHORT_EDGE,
    ),
)
