"""Using a table editor, and the preview of a paste, with the mouse and the keys."""

from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QTableView

from support.player import settle


def grid_of(player, name=None):
    """The visible table called `name`, or else the first."""
    return player.find(name, kind=QTableView)


def cells(grid):
    """Each row as the table shows it, by the columns' headings."""
    model = grid.model()
    across = range(model.columnCount())
    headings = [model.headerData(i, Qt.Orientation.Horizontal) for i in across]
    return [
        {headings[i]: model.index(row, i).data() for i in across} for row in range(model.rowCount())
    ]


def names(grid):
    return [next(iter(row.values())) for row in cells(grid)]


def click_cell(player, grid, row, heading, modifier=Qt.KeyboardModifier.NoModifier):
    """Click near the left of a cell. That toggles a tick, and only selects any other."""
    index = grid.model().index(row, list(cells(grid)[row]).index(heading))
    grid.window().activateWindow()
    grid.scrollTo(index)
    settle()
    area = grid.visualRect(index)
    spot = QPoint(area.left() + 6, area.center().y())
    player.clicks += 1
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, modifier, spot)
    player.settle()


def press(player, keys):
    """Press `keys` in whatever has the keyboard, in a dialog too."""
    screen = player.screen
    screen.activateWindow()
    settle()
    QTest.keySequence(screen.windowHandle(), keys)
    player.settle()


def type_cell(player, grid, row, heading, text):
    """Type over a cell, and press Enter."""
    click_cell(player, grid, row, heading)
    press(player, "F2")
    player.keys(f"{text}\n")


def pick_in_cell(player, grid, row, heading, option):
    click_cell(player, grid, row, heading)
    press(player, "Return")
    player.menu(option)


def answer(player, words, choice):
    """In the preview, choose from the list whose name has `words`."""
    boxes = [box for box in player.all(kind=QComboBox) if words in box.accessibleName()]
    assert boxes, f"no {words!r} in {[box.accessibleName() for box in player.all(kind=QComboBox)]}"
    player.select(boxes[0], choice)


def paste(player, text, in_preview=None, within=None):
    """Copy `text` and press Paste. `in_preview` gets the dialog, which is then accepted."""

    def go_through(dialog):
        dialog.activateWindow()
        settle()
        if in_preview:
            in_preview(dialog)
        if dialog.isVisible():
            buttons = player.all(within=dialog)
            player.press(next(b for b in buttons if b.accessibleName().startswith("Paste")))

    QApplication.clipboard().setText(text)
    player.expect(go_through)
    player.click("Paste…", within)


@contextmanager
def dismissing_dialogs(player):
    """Close the dialog that opens meanwhile, if one does."""
    player.expect(lambda dialog: dialog.reject())
    yield
    player.expect_no_more()


def in_pack_editor(player, opening, work, game=None, pack=None):
    """Open Content packs, press the button called `opening`, and call `work` in the editor."""

    def in_editor(dialog):
        dialog.activateWindow()
        settle()
        work(dialog)
        if dialog.isVisible():
            player.click("Done", dialog)

    def in_list(dialog):
        if game:
            player.select(dialog.games, game)
        if pack:
            player.select(dialog.packs, pack)
        player.expect(in_editor)
        player.click(opening, dialog)
        dialog.accept()

    player.expect(in_list)
    player.window.do("packs")
    player.settle()
