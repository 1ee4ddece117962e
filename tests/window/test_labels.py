"""A wrapping label remembers its heights, and forgets them whenever they may have changed."""

import pytest
from PySide6.QtWidgets import QLabel

from herofolio_forms.kit.basics import label

WORDS = "The ferry leaves at dawn, and waits for nobody at all."


@pytest.mark.parametrize(
    "change",
    [
        lambda widget: widget.setText(WORDS * 3),
        lambda widget: widget.clear(),
        lambda widget: widget.setStyleSheet("font-size: 40px"),
        lambda widget: widget.setStyleSheet("padding: 20px"),
        lambda widget: widget.setContentsMargins(9, 9, 9, 9),
        lambda widget: widget.setMinimumHeight(400),
    ],
)
def test_its_height_follows_every_change(qtbot, change):
    ours, plain = label(WORDS), QLabel(WORDS, wordWrap=True)
    before = ours.heightForWidth(150)
    for widget in (ours, plain):
        qtbot.addWidget(widget)
        change(widget)
        widget.ensurePolished()
    assert ours.heightForWidth(150) == plain.heightForWidth(150) != before
