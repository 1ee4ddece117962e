"""Help: the pages under docs/, shown without a browser or a network."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QHBoxLayout, QTextBrowser, QWidget

from herofolio_assets import manual_folder
from herofolio_desktop import dialogs
from herofolio_desktop.games import GAMES
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.theme import GAP, em

PAGES = {
    "Making a character": "playing.md",
    "The library and parties": "library.md",
    "Printing": "printing.md",
    "Content packs": "packs.md",
    **{game.title: f"games/{game.id}.md" for game in GAMES.values()},
    "The file format": "file-format.md",
    "The command line": "command-line.md",
}


class Manual(dialogs.Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Herofolio's manual")
        self._urls = [QUrl.fromLocalFile(manual_folder() / file) for file in PAGES.values()]
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("The manual's page")
        self.text.document().setDocumentMargin(3 * GAP)
        self.text.anchorClicked.connect(self._follow)
        self.pages = Dropdown("Page", lambda index: self._show(self._urls[index]))
        self.pages.offer(list(PAGES))
        bar = row((self.pages, 1), None, button("Close", self.accept), margins=(2 * GAP, GAP))
        fill(QHBoxLayout(self), column(bar, (self.text, 1), gap=0))
        self.resize(min(em(60), parent.width()), round(parent.height() * 0.9))
        self._show(self._urls[0])

    def _follow(self, link: QUrl) -> None:
        url = self.text.source().resolved(link)
        url.setFragment(None)  # type: ignore[arg-type]
        if url.isLocalFile() and url.path().endswith(".md"):
            self._show(url)

    def _show(self, url: QUrl) -> None:
        self.text.setSource(url, QTextDocument.ResourceType.MarkdownResource)
        self.pages.setCurrentIndex(self._urls.index(url) if url in self._urls else -1)
        # Qt sets Markdown solid, with no air around headings or in tables.
        document = self.text.document()
        block = document.begin()
        while block.isValid():
            air = QTextBlockFormat()
            air.setLineHeight(120, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
            if block.blockFormat().headingLevel():
                air.setTopMargin(em(1.2))
            QTextCursor(block).mergeBlockFormat(air)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setBorderCollapse(True)
                look.setCellPadding(6)
                look.setBorderBrush(self.palette().mid())
                frame.setFormat(look)
