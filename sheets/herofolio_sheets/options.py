"""How sheets are to be printed. Free of ReportLab, like the paper sizes."""

from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record
from herofolio_sheets.paper import Paper


@record
class Options:
    paper: Paper = Paper.LETTER
    # A blank sheet is followed by the creation guide.
    guide: bool = False
    two_up: bool = False
    booklet: bool = False
    # Each character starts on a leaf of its own: a back that would be spare is a page for notes.
    both_sides: bool = False
    fillable: bool = False
    ink_saver: bool = False
    pencil: bool = False
    # All of a character is on one side of the paper, if it can be.
    one_page: bool = False
    # Nothing is under 14 pt, and all is in strong contrast.
    large_print: bool = False
    # The GM's screen comes first: a summary of all the characters, and the rules in brief.
    summary: bool = False
    # Each character's journal, in place of its sheet.
    journal: bool = False
    # The PDF carries its characters, and so opens in Herofolio.
    carry: bool = True
    # What is carried includes what the sheet doesn't show, such as the journal.
    whole_character: bool = False
    # The GM's screen, in place of the sheets.
    screen_only: bool = False
    # The party's name.
    title: str = ""

    @property
    def paired(self) -> bool:
        """Whether two small pages share each side of the paper."""
        return self.booklet or self.two_up

    @property
    def two_sided(self) -> bool:
        """Whether the pages are arranged for both sides of the paper."""
        return self.booklet or self.both_sides

    @property
    def page(self) -> Paper:
        """The size that a sheet is laid out for."""
        return self.paper.half if self.paired else self.paper

    @property
    def scale(self) -> int:
        """Large print is laid out for half the page's width and height, and drawn at twice that."""
        return 2 if self.large_print else 1

    @property
    def page_size(self) -> tuple[float, float]:
        """The width and height that the layout has, before `scale`."""
        width, height = self.page.size
        return width / self.scale, height / self.scale

    @property
    def printer_paper(self) -> Paper:
        """The paper that goes into the printer."""
        return self.paper.whole if self.paired else self.paper

    @property
    def side(self) -> tuple[float, float]:
        """The width and height of the PDF's pages. Paper that holds two lies on its side."""
        width, height = self.printer_paper.size
        return (height, width) if self.paired else (width, height)

    def check(self) -> None:
        if self.booklet and self.fillable:
            raise HerofolioError(
                "a booklet can't be fillable: its pages are in folding order, for printing only."
            )
        if self.booklet and self.two_up:
            raise HerofolioError("a booklet is folded and two to a page is cut: choose one.")
        if self.one_page and self.large_print:
            raise HerofolioError("large print needs more than one page: choose one of the two.")
        if self.one_page and self.page.small:
            raise HerofolioError(
                "one page means a whole side of letter or A4: a half-size page is too small for it."
            )
