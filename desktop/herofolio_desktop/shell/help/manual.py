"""Help: the pages under docs/, shown without a browser or a network."""

import re
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QKeyEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QTextBrowser, QWidget

from herofolio_assets import manual_folder
from herofolio_desktop.dialogs.dialog import Dialog
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.lengths import GAP, em

# The pages for players, in reading order: these, then each game's own, and then any others.
FIRST_PAGES = (
    "playing",
    "library",
    "printing",
    "pocket-sheet",
    "at-the-table",
    "ideas",
    "parties",
    "for-the-gm",
    "fodder",
    "packs",
    "more-games",
    "making-a-game",
    "workshop",
    "game-files",
    "hacks",
    "backups",
    "sharing",
    "merging",
    "fillable-sheets",
    "accessibility",
)
DEVELOPERS_PAGES = (
    "actions",
    "adding-a-game",
    "architecture",
    "formulas",
    "packaging",
    "sheets",
    "speed",
    "testing",
)


def pages(folder: Path, games: Iterable[str]) -> dict[Path, str]:
    """Return each page for players, in reading order, with its title. `games` are their ids."""
    ordered = [
        *(folder / f"{name}.md" for name in FIRST_PAGES),
        *(folder / "games" / f"{game}.md" for game in games),
        *sorted(folder.glob("*.md")),
    ]
    wanted = [file for file in ordered if file.stem not in DEVELOPERS_PAGES and file.is_file()]
    return {file: _title_of(file) for file in wanted}


def _title_of(page: Path) -> str:
    first_line, _, _ = page.read_text("utf-8").partition("\n")
    return first_line.lstrip("# ")


def headings(document: QTextDocument) -> dict[str, QTextBlock]:
    """Return each heading by the name that a link has for it after `#`, which is as on GitHub."""
    found: dict[str, QTextBlock] = {}
    block = document.begin()
    while block.isValid():
        if block.blockFormat().headingLevel():
            name = plain = re.sub(r"[^\w\- ]", "", block.text().lower()).replace(" ", "-")
            repeats = 0
            while name in found:
                repeats += 1
                name = f"{plain}-{repeats}"
            found[name] = block
        block = block.next()
    return found


class Manual(Dialog):
    """The list of pages, beside the one that is being read."""

    def __init__(self, parent: QWidget, games: Iterable[str]) -> None:
        super().__init__(parent, "Herofolio's manual")
        titles = pages(manual_folder(), games)
        self._urls = [QUrl.fromLocalFile(file) for file in titles]
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("The manual's page")
        self.text.setPlaceholderText("This copy of Herofolio came without its manual.")
        self.text.document().setDocumentMargin(3 * GAP)
        self.text.anchorClicked.connect(self._follow)
        self.pages = QListWidget()
        self.pages.setWordWrap(True)
        self.pages.setAccessibleName("Pages")
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.pages.addItems(list(titles.values()))
        self.pages.currentRowChanged.connect(self._turn_to)
        self._side = side = column((self.pages, 1), button("Close", self.accept), margins=GAP)
        side.setFixedWidth(min(em(17), round(self.room.width() * 0.4)))
        fill(QHBoxLayout(self), side, (self.text, 1), gap=0)
        self.resize(min(em(70), self.room.width()), round(self.room.height() * 0.9))
        self.pages.setCurrentRow(0)

    def stand_beside(self, page: str) -> None:
        """Show only the page with this file name, in a narrow window that blocks no other."""
        url = QUrl.fromLocalFile(manual_folder() / f"{page}.md")
        self.pages.setCurrentRow(self._urls.index(url) if url in self._urls else -1)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._side.hide()
        self.resize(min(em(31), self.room.width()), round(self.room.height() * 0.8))
        if parent := self.parentWidget():
            corner = parent.geometry().topRight()
            self.move(corner.x() - self.width() - GAP, corner.y() + em(5))
        self.show()
        self.raise_()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.pages.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.text.setFocus()  # To read the page, where Qt would close the manual.
        else:
            super().keyPressEvent(event)

    def _turn_to(self, index: int) -> None:
        if index >= 0:
            self._show(self._urls[index])

    def _follow(self, link: QUrl) -> None:
        url = self.text.source().resolved(link)
        file = Path(url.toLocalFile())
        if file.suffix == ".md" and file.is_file():
            page = QUrl.fromLocalFile(file)
            self.pages.setCurrentRow(self._urls.index(page) if page in self._urls else -1)
            self._show(page)
            self._scroll_to(url.fragment(QUrl.ComponentFormattingOption.FullyDecoded))

    def _scroll_to(self, anchor: str) -> None:
        """Qt's Markdown gives headings no anchors, so it can't do this itself."""
        document = self.text.document()
        if (heading := headings(document).get(anchor)) is None:
            return
        self.text.setTextCursor(QTextCursor(heading))
        layout = document.documentLayout()
        layout.documentSize()  # Finishes the layout, so that the scroll bar has its full range.
        self.text.verticalScrollBar().setValue(round(layout.blockBoundingRect(heading).top()) - GAP)

    def _show(self, url: QUrl) -> None:
        self.text.setSource(url, QTextDocument.ResourceType.MarkdownResource)
        # Qt sets Markdown solid, with no air around headings or in tables.
        document = self.text.document()
        batch = QTextCursor(document)
        batch.beginEditBlock()
        block = document.begin()
        while block.isValid():
            _space_out(block)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule_rows(frame, QBrush(QColor(128, 128, 128, 90)))
        batch.endEditBlock()


def _rule_rows(table: QTextTable, ink: QBrush) -> None:
    """Draw a line under each row, in place of a box around each cell."""
    look = table.format()
    look.setBorder(0)
    look.setBorderCollapse(True)
    look.setCellPadding(6)
    look.setBottomMargin(em(1))
    table.setFormat(look)
    for row, place in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(row, place)
        edge = cell.format().toTableCellFormat()
        edge.setBottomBorder(1)
        edge.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        edge.setBottomBorderBrush(ink)
        cell.setFormat(edge)


def _space_out(block: QTextBlock) -> None:
    """Give a paragraph room around it, and restyle its pictures, links and bold words."""
    air = QTextBlockFormat()
    air.setLineHeight(4, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    air.setNonBreakableLines(False)
    if block.blockFormat().headingLevel() > 1:
        air.setTopMargin(em(1.4))
    cursor = QTextCursor(block)
    is_within_code = all(each.blockFormat().nonBreakableLines() for each in (block, block.next()))
    if not cursor.currentTable() and not is_within_code:
        air.setBottomMargin(em(0.4 if block.textList() else 0.8))
    cursor.mergeBlockFormat(air)
    for part in block.textFormats():
        look = QTextCharFormat(part.format)
        if look.isImageFormat():
            look = look.toImageFormat()
            look.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        elif look.isAnchor():
            look.setFontUnderline(True)
        elif look.fontWeight() > QFont.Weight.DemiBold:
            look.setFontWeight(QFont.Weight.DemiBold)  # We ship no bold, and Qt's own is smeared.
        cursor.setPosition(block.position() + part.start)
        cursor.setPosition(cursor.position() + part.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(look)
