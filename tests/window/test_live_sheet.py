"""The sheet beside the form: enlarging it, and its turning to the page that an edit changed."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from herofolio_desktop.print_centre.changed_page import PageContent, changed_page
from herofolio_rules.documents import edits
from support.characters import example
from support.player import wait_until


def drawn(player):
    pages = player.editor.preview.pages
    wait_until(lambda: pages.drawn_job == player.editor.job and pages.current in pages.images)
    return pages.images[pages.current]


def test_a_click_or_a_key_enlarges_the_sheet_and_gives_the_form_back(player):
    player.open(example("arium"))
    pages, builder = player.editor.preview.pages, player.editor.builder
    player.field("name").setFocus()
    assert drawn(player).width() < 450
    QTest.mouseClick(pages.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(200, 300))
    wait_until(lambda: drawn(player).width() > 900)
    assert not builder.isVisible()
    assert pages.verticalScrollBar().value() > 300  # What was clicked is still under the pointer.
    player.shortcut("Esc")
    assert player.field("name").hasFocus()
    wait_until(lambda: drawn(player).width() < 450)

    player.shortcut("F9")
    player.shortcut("Shift+F9")
    assert pages.isVisible()
    player.click("Done reading")
    assert (builder.isVisible(), pages.isVisible()) == (True, False)


def test_the_sheet_turns_to_the_page_that_an_edit_changed(player):
    notes = "\n".join(f"Day {day}" for day in range(150))
    player.open(edits.put(example("arium"), "notes", notes))
    pages = player.editor.preview.pages
    drawn(player)
    player.editor.builder.go_to("notes")
    player.shortcut("Ctrl+End")
    player.keys(" at sea")
    drawn(player)
    assert pages.count > 2
    assert pages.current == pages.count - 1
    player.click("Attributes")
    player.click("Lower Mind")
    drawn(player)
    assert pages.current == 0


def sheet(*pages):
    return [PageContent(Counter(page.split()), 0) for page in pages]


@pytest.mark.parametrize(
    ("before", "after", "page"),
    [
        (["Ann rope", "Ann map"], ["Ann rope", "Ann map"], None),
        (["Ann rope", "Ann map", "Ann"], ["Bo rope", "Bo map", "Bo"], 1),
        (["rope lantern", "map", "end"], ["rope axe", "lantern map", "end"], 0),
        (["a", "b", "c axe"], ["a", "b", "c"], 2),
        (["2 Goodies", "map"], ["3 Goodies", "map", "Compass"], 2),
    ],
    ids=["nothing", "on every page", "pushes words on", "removed", "a new page"],
)
def test_which_page_has_changed_while_the_second_is_looked_at(before, after, page):
    assert changed_page(sheet(*before), sheet(*after), looked_at=1) == page


def test_a_tick_alone_is_a_change():
    plain, ticked = PageContent(Counter(["Boon"]), 7), PageContent(Counter(["Boon"]), 8)
    assert changed_page([plain, plain], [plain, ticked], looked_at=0) == 1
