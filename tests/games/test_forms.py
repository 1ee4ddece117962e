"""Every game's form, through the real window."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QTextDocument, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QSpinBox,
    QWidget,
)

from herofolio_forms.builder.sections import section_of
from herofolio_rules.documents import edits
from support.characters import characters, example, leaves, veteran
from support.player import settle
from support.screens import each_section

MARKUP = '<b>R&D</b> <img src="x.png"/>'


def test_every_key_of_the_file_has_its_widget(player, game):
    player.open(veteran(game))
    seen = set()
    for path, value in leaves(player.character):
        shape = tuple(key for key in path.split(".") if not key.isdecimal())
        # What is at its default may be hidden while it doesn't apply, as heroic options are.
        elsewhere = shape[0] in ("format", "game", "id", "play")
        if elsewhere or shape in seen or value in (False, "", 0, None):
            continue
        seen.add(shape)
        widget = player.editor.builder.go_to(path)
        settle()
        assert widget is not None, path
        assert widget.isVisible(), path
        # A list of choices, and an exception that the GM made, are each edited as a whole.
        whole = path.rpartition(".")[0]
        as_whole = path.split(".")[-1].isdecimal() or path.startswith("house_rules.allowed")
        assert widget.objectName() in ((path, whole) if as_whole else (path,))


@pytest.mark.slow
@settings(max_examples=5)
@given(data=st.data())
def test_any_character_opens_unchanged_and_its_problems_lead_somewhere(player, game, data):
    character = data.draw(characters(game))
    player.open(character)
    builder = player.editor.builder
    for problem in player.evaluation.problems:
        keys = builder.sections[section_of(builder.sections, problem.field)].keys
        assert any(f"{problem.field}.".startswith(f"{key}.") for key in keys), problem.field
        assert builder.go_to(problem.field) is not None, problem.field
    for _ in each_section(player):
        assert player.character == character
    player.shortcut("Ctrl+W")


def test_the_wheel_changes_no_number_and_no_choice(player, game):
    player.open(veteran(game))
    turned = 0
    for page in each_section(player):
        for widget in (*page.findChildren(QSpinBox), *page.findChildren(QComboBox)):
            for turn in (120, -240):
                widget.setFocus()
                spot, none = QPointF(widget.rect().center()), Qt.KeyboardModifier.NoModifier
                wheel = QWheelEvent(
                    spot, spot, QPoint(), QPoint(0, turn), Qt.MouseButton.NoButton, none,
                    Qt.ScrollPhase.NoScrollPhase, False,
                )  # fmt: skip
                QApplication.sendEvent(widget, wheel)
                assert not wheel.isAccepted()
                turned += 1
    assert turned
    assert player.editor.document.history.count() == 0


@pytest.mark.slow
def test_the_screen_is_left_as_a_fresh_painting_would_be(player, game):
    """Only what changes is painted again, when a problem comes or goes or the window is resized."""

    def is_fresh():
        settle()
        shown, fresh = window.screen().grabWindow(window.winId()), window.grab()
        area = builder.rect().translated(builder.mapTo(window, QPoint()))
        shown, fresh = (
            each.copy(area).toImage().convertToFormat(QImage.Format.Format_RGB32)
            for each in (shown, fresh)
        )
        return shown == fresh

    player.open(example(game))
    window, builder, verdicts = player.window, player.editor.builder, set()
    for page in each_section(player):
        for box in [box for box in page.findChildren(QSpinBox) if box.isVisible()][:1]:
            for size in ((1366, 700), (1200, 640)):
                window.resize(*size)
                assert is_fresh()
                for steps in (3, -3):
                    box.stepBy(steps)
                    assert is_fresh()
                    verdicts.add(builder.header.verdict.accessibleName())
    assert len(verdicts) > 1


def test_markup_is_shown_as_typed(player, game):
    character = example(game)
    for path, value in leaves(character):
        if type(value) is str and path.endswith("name"):
            character = edits.put(character, path, MARKUP)
    rule = {"target": MARKUP, "amount": 1, "label": MARKUP}
    player.open(edits.append(character, "house_rules.adjustments", rule))
    assert player.window.windowTitle().startswith(MARKUP)
    assert player.window.tabs.tabText(1) == MARKUP.replace("&", "&&")
    for _ in each_section(player):
        assert player.sees(MARKUP)
        for widget in player.editor.findChildren(QWidget):
            if isinstance(widget, QLabel):
                assert widget.textFormat() == Qt.TextFormat.PlainText
            if isinstance(widget, QAbstractButton):
                assert "R&D" not in widget.text()
            if "<b>" in widget.accessibleDescription() and widget.toolTip():
                tip = QTextDocument()
                tip.setHtml(widget.toolTip())
                assert MARKUP in tip.toPlainText()
