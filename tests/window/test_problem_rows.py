"""The list of problems on the smallest screen that we promise."""

import pytest
from PySide6.QtWidgets import QPushButton, QScrollArea

from herofolio_forms.builder.problems import ProblemList
from support.characters import make
from support.screens import clipped


@pytest.mark.slow
def test_no_button_is_cut_through_when_a_message_takes_two_lines(player):
    player.window.resize(1020, 697)
    lost = {"name": "A very long talent name indeed", "cost": 9, "path": "Nowhere"}
    player.open(make("ars-memoria", name="Ann", talents=[lost, {}], paths=[{}], skills=[{}]))
    player.settle()
    area = player.editor.findChild(ProblemList).findChild(QScrollArea)
    assert area.verticalScrollBar().maximum() > 0
    in_view = [each for each in area.findChildren(QPushButton) if each.visibleRegion().rectCount()]
    assert len(in_view) >= 3
    assert [
        each.text() for each in in_view if each.visibleRegion().boundingRect() != each.rect()
    ] == []
    assert clipped(player.window) == []
