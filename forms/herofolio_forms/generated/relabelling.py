"""Showing a built-in game's own pages with the labels that a hack gives its numbers."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from herofolio_forms.binding.form import Form, WidgetBuilder
from herofolio_forms.builder.paged import PagedView
from herofolio_forms.builder.sections import Section
from herofolio_forms.generated.form_type import FileForm
from herofolio_rules.game_files.loading import LoadedGame
from herofolio_rules.game_files.rewording import Rewording


def relabelled(section: Section[Any, Any], loaded: LoadedGame) -> Section[Any, Any]:
    """`section`, whose words are mended whenever it is shown or changes."""
    rewording = Rewording(loaded.program)
    if not rewording:
        return section
    return replace(
        section,
        title=rewording.apply(section.title),
        intro=rewording.apply(section.intro),
        build=partial(_build, section.build, loaded),
    )


def _build(build: WidgetBuilder[Any, Any], loaded: LoadedGame, form: FileForm) -> QWidget:
    page = build(form)
    keep_relabelled(page, loaded, form)
    return page


def keep_relabelled(page: QWidget, loaded: LoadedGame, form: Form[Any, Any]) -> None:
    """Mend the words of `page` now, and after every edit."""
    # What is around the page, such as the dice tray, is brought up to date after it.
    later = QTimer(page, singleShot=True, interval=0)
    later.timeout.connect(lambda: _relabel(_view_around(page), loaded, form))

    def refresh() -> None:
        _relabel(page, loaded, form)
        later.start()

    form.watch(refresh)


def _view_around(page: QWidget) -> QWidget:
    widget: QWidget | None = page
    while widget and not isinstance(widget, PagedView):
        widget = widget.parentWidget()
    return widget or page


def _relabel(top: QWidget, loaded: LoadedGame, form: Form[Any, Any]) -> None:
    reworded = Rewording(loaded.program, form.character).apply
    for widget in top.findChildren(QWidget):
        texts = [
            (widget.toolTip, widget.setToolTip),
            (widget.accessibleName, widget.setAccessibleName),
            (widget.accessibleDescription, widget.setAccessibleDescription),
        ]
        if isinstance(widget, QLabel | QAbstractButton):
            texts.append((widget.text, widget.setText))
        elif isinstance(widget, QComboBox):
            for index in range(widget.count()):
                texts.append((partial(widget.itemText, index), partial(widget.setItemText, index)))
        for read, write in texts:
            if (words := read()) and (mended := reworded(words)) != words:
                write(mended)
