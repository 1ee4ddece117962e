"""Links in the manual: each leads somewhere, and the program follows it there."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from herofolio_desktop.shell.help.manual import Manual, headings
from support.games import GAMES
from support.player import settle

ROOT = Path(__file__).parents[2]


def read(page):
    document = QTextDocument()
    document.setMarkdown(page.read_text("utf-8"))
    return document


def links_in(document):
    """Where each link and each picture points."""
    for look in document.allFormats():
        if look.isImageFormat():
            yield look.toImageFormat().name()
        if look.isCharFormat() and (target := look.toCharFormat().anchorHref()):
            yield target


def broken_links(pages):
    documents = {page.resolve(): read(page) for page in pages}
    broken = []
    for page, document in documents.items():
        for link in links_in(document):
            url = QUrl.fromLocalFile(page).resolved(QUrl(link))
            if not url.isLocalFile():
                continue
            file, anchor = Path(url.toLocalFile()), url.fragment()
            if not file.exists() or (anchor and anchor not in headings(documents[file])):
                broken.append(f"{page.name}: {link}")
    return sorted(broken)


def test_every_link_and_anchor_leads_somewhere(qapp):
    pages = [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")]
    assert broken_links(pages) == []


def test_a_broken_link_anchor_or_picture_is_noticed(qapp, tmp_path):
    page = tmp_path / "a.md"
    good = "[1](#whats-new) [2](a.md#whats-new-1)"
    page.write_text(f"# What's `new`?\n# What's new\n{good} [3](#old) [4](b.md) ![5](c.png)")
    assert broken_links([page]) == ["a.md: #old", "a.md: b.md", "a.md: c.png"]


def test_a_link_scrolls_to_its_heading(qtbot):
    manual = Manual(None, GAMES)
    qtbot.addWidget(manual)
    manual.resize(800, 300)
    manual.show()
    for link, heading in (
        ("merging.md#the-merge-screen", "The merge screen"),
        ("#when-herofolio-merges", "When Herofolio merges"),
        ("merging.md", "Merging two copies"),
    ):
        manual.text.anchorClicked.emit(QUrl(link))
        settle()
        assert 0 <= manual.text.cursorRect(manual.text.document().find(heading)).top() < 50
        assert manual.pages.currentItem().text() == "Merging two copies"
