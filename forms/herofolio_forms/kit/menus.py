"""A menu that drops from a button."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget


def pop_menu(
    owner: QWidget, choices: Mapping[str, Callable[[], object]], spot: QPoint | None = None
) -> None:
    """Open a menu under `owner`, or at a `spot` on the screen, with its first choice lit."""
    menu = QMenu(owner.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAccessibleName(owner.accessibleName())
    for text, action in choices.items():
        menu.addAction(text, action)
    menu.popup(spot or owner.mapToGlobal(owner.rect().bottomLeft()))
    menu.setActiveAction(menu.actions()[0])
