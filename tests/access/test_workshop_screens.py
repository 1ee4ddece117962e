"""The tour and the monkey, in the workshop."""

import random
from statistics import mode

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from access.contrast import contrast
from access.test_monkey import rewind, seed  # noqa: F401 (a fixture)
from access.test_screens import LAPTOP, SCALED, SMALL, Inspector, use_the_largest_text
from access.tour import LONG
from herofolio_forms.look.icons import is_glyph
from herofolio_forms.workshop.open_game import Page
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_editing.starts import new_hack
from support.author import Author
from support.monkey import LENGTH, poke
from support.player import settle
from support.workshop_games import BY_HAND

HACK = f"""{new_hack(LONG, "arium")}
[values]
health = "book(health) - frost"
dread = {{ formula = "willpower + 3", pool = {{ empty = true }} }}

[numbers]
frost = {{ min = 0, max = 3 }}

[ticks]
marked = {{ adds = {{ resistance = 1 }} }}

[budgets]
cp = {{ total = 15 }}
"""


def tour(player, look):
    """Every kind of page with its folds open, every dialog, and a mistake."""

    def dialog(name, opening):
        player.expect(lambda shown: (look(name), shown.reject()))
        opening()
        player.settle()

    def turn(page, name):
        author.game.show(page)
        settle()
        for fold in author.page.findChildren(QAbstractButton):
            if fold.property("unfolds") and fold.accessibleDescription() == "Closed":
                fold.click()
        look(name)

    author = Author(player)
    dialog("New game", lambda: player.window.do("new_game"))
    crowded = Draft(BY_HAND).put(("numbers", "might", "label"), LONG)
    author.edit(crowded.put(("choices", "path", "label"), LONG).text)
    for page in (Page.ADD, Page.SHEET, Page.STEPS):
        turn(page, page.name.title())
    every = author.game.draft.every_part
    for part in {part.kind: part for part in reversed(every)}.values():
        turn(part, part.kind.noun)
    turn(author.game.draft.part_at(("choices", "path", "options", 1)), "An option that adds")
    turn(author.game.draft.part_at(("lists", "pack")), "A list")
    QApplication.clipboard().setText("Name\tWeight\tCost\nOar\t1,500\t2")
    dialog("Paste", lambda: author.click("Paste from a spreadsheet…"))
    dialog("Table", lambda: author.click("Edit as a table…"))
    author.click("Remove it")
    look("Removing")
    author.game.show(next(part for part in every if part.kind is kinds.TRACK))
    author.fill("Size", "mite")
    look("A mistake")
    dialog("Versions", lambda: player.window.do("versions"))
    player.window.do("preview")
    look("The trial, shown or hidden")
    author.edit(HACK)
    for page in (Page.BOOK, Page.STEPS, author.game.draft.part_at(("values", "health"))):
        turn(page, f"A hack: {getattr(page, 'name', 'replaced')}")


@pytest.mark.slow
@pytest.mark.parametrize("way", ["laptop", "small", "at 200%", "largest text"])
def test_every_screen(player, way):
    inspector, size = Inspector(player), {"at 200%": SCALED, "small": SMALL}.get(way, LAPTOP)
    if way == "largest text":
        use_the_largest_text(player)
    player.window.resize(*size)
    # Names and Tab order are the same at every size that has the same panes.
    check = inspector.examine if way in ("laptop", "at 200%") else inspector.measure
    tour(player, lambda name: check(name, size))
    assert not inspector.report(), inspector.report()


def paper_under(widget, picture):
    """The commonest colour along a widget's top, middle and bottom, in a picture of its window."""
    corner, (width, height) = widget.mapTo(widget.window(), QPoint()), widget.size().toTuple()
    spots = [QPoint(width * x // 8, y) for x in range(8) for y in (0, height // 2, height - 1)]
    return mode(QColor(picture.pixel(corner + spot)).name() for spot in spots)


@pytest.mark.slow
@pytest.mark.parametrize("theme_name", ["light", "dark"])
def test_all_words_stand_out_from_what_they_are_drawn_on(player, theme_name):
    faint, count = {}, 0

    def look(name):
        nonlocal count
        settle()
        picture = player.screen.grab().toImage()
        shown = player.window.tab if player.screen is player.window else player.screen
        for words in shown.findChildren(QLabel):
            seen = words.visibleRegion().boundingRect()
            if words.text() and words.isEnabled() and seen.size() == words.size():
                ink = words.palette().color(words.foregroundRole()).name()
                least = 3 if is_glyph(words.text()) else 4.5
                count += 1
                if (ratio := contrast(ink, paper_under(words, picture))) < least:
                    faint[name, words.text()[:30]] = ratio

    player.window.do(theme_name)
    tour(player, look)
    assert count > 300
    assert faint == {}


@pytest.mark.slow
@pytest.mark.parametrize("start", [BY_HAND, HACK], ids=["a game", "a hack"])
def test_the_monkey(player, start, seed):  # noqa: F811
    author, chance = Author(player), random.Random(f"{len(start)} {seed}")
    path = author.edit(start)
    view = author.tab.view
    for _ in range(14 * LENGTH):
        pages = [line.page for line in view.outline.lines if line.page]
        inner = [part for part in author.game.draft.every_part if part.place[2:]]
        author.game.show(chance.choice([Page.ADD, *pages, *inner]))
        for _ in range(5):
            poke(player, chance, *chance.choice([[view.area]] * 5 + [[view.trial]]))
    view.setFocus()
    assert author.tab.history.count() > 5
    rewind(player, "redo")
    edited = author.text
    author.save()
    assert path.read_text("utf-8") == edited
    rewind(player, "undo")
    author.save()
    assert path.read_text("utf-8") == start
    rewind(player, "redo")
    assert author.text == edited
