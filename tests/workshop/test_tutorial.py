"""The manual's tutorial, followed to the letter: all that is typed and pressed is read from it."""

import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QTextBrowser

from support.author import Author
from support.pdf import text_of

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "making-a-game.md").read_text("utf-8")


class Reader:
    """Goes through the page's bold words, its words to type and its lines to copy, in order."""

    def __init__(self, player):
        self.player, self.author = player, Author(player)
        steps = PAGE[PAGE.index("## 1.") :]
        steps = "\n".join(re.findall(r"(?ms)^\d\. .*?(?=^\d\. |^$)|^```.*?^```", steps))
        found = re.findall(r"(?s)```\n(.*?)```|\*\*(.+?)\*\*|`(.+?)`", steps)
        self.left = ["".join(each) for each in found]

    def next(self, expected=None):
        assert expected in (None, self.left[0])
        return self.left.pop(0)

    def press(self):
        self.player.click(self.next())

    def type(self):
        self.player.keys(self.next())

    def add(self):
        if self.left[0] == "Add something":
            self.press()
        noun = self.next()
        self.author.click(f"Add a {noun.lower()}")
        self.type()

    def set(self, times=1):
        for _ in range(times):
            self.author.fill(self.next(), self.next())

    def paste(self, lines_come_first):
        lines = self.next() if lines_come_first else self.left.pop(2)
        QApplication.clipboard().setText(lines)
        opener = self.next()
        self.player.expect(self.next())
        self.author.click(opener)


def follow(player, look=lambda name: None):
    read = Reader(player)
    author = read.author

    def name_it(dialog):
        player.keys(read.next(), player.find("Name", dialog, QLineEdit))
        read.press()

    read.next("File ▸ New game")
    player.expect(name_it)
    player.window.do("new_game")
    player.settle()
    look("begun")

    read.add()
    read.set(3)
    another = read.next()
    for _ in range(2):
        author.click(another)
        read.type()
    look("scores")

    read.add()
    read.set(2)
    look("budget")

    read.add()
    read.set()
    assert author.sees("There is nothing called “arm”")
    assert author.sees("As it was before the mistake")
    look("mistake")
    author.fill("Size", read.next())

    for name, lines_come_first in (("choice", True), ("list", False)):
        read.add()
        read.paste(lines_come_first)
        look(name)
    for name in ("value", "rule", "roll"):
        read.add()
        read.set()
        if name != "rule":
            read.press()
            read.set()
        look(name)

    author.turn_to(read.next())
    read.set()
    look("renamed")
    author.turn_to(read.next())
    author.drag(read.next(), player.find(read.next(), author.page).parentWidget())
    look("sheet")
    author.turn_to(read.next())
    read.next("Colour")
    author.click("Sea")
    author.select(read.next(), read.next())
    assert author.sees("No mistakes")
    look("look")
    return read


@pytest.mark.slow
def test_from_nothing_to_a_printed_sheet(player, tmp_path):
    read = follow(player)
    without_suffix = re.sub(r'^(id = "ferrymen)-[0-9a-f]{6}', r"\1", read.author.text)
    assert without_suffix == (DOCS / "pictures" / "ferrymen.herofolio-game").read_text("utf-8")
    for _ in range(3):
        read.press()
    fields, figures = player.character.fields, player.evaluation
    assert not figures.problems
    assert fields["oars"] + fields["eyes"] + fields["tongue"] == 7
    bonus = {"Skiff": 0, "Punt": 1, "Barge": 2}[fields["boat"]]
    assert figures["stamina"] == 4 + fields["oars"] * 2 + bonus

    def export(dialog):
        player.expect(tmp_path / "sheet.pdf")
        player.press(next(x for x in player.all() if x.accessibleName().startswith("Export PDF")))
        dialog.reject()

    read.next("File ▸ Print")
    player.expect(export)
    player.window.do("print")
    player.settle()
    assert not read.left
    printed = text_of((tmp_path / "sheet.pdf").read_bytes()).lower()
    for words in ("ferrymen", "oars", "stamina", fields["boat"].lower(), "shoot the weir"):
        assert words in printed


@pytest.mark.slow
def test_the_tutorial_stays_open_beside_the_work(player):
    author = Author(player)
    author.new_game("Ferrymen")
    author.click("Follow the tutorial")
    (page,) = (x for x in player.window.findChildren(QTextBrowser) if x.isVisible())
    assert page.toPlainText().startswith("Make a game")
    author.add("a score", "Arms")
    assert "arms" in author.text
    assert page.isVisible()
