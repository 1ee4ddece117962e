"""Asking which files to open, and where to save one."""

import os
from enum import StrEnum
from pathlib import Path

from PySide6.QtWidgets import (
    QFileDialog,
    QWidget,
)

from herofolio_desktop.dialogs.messages import ask
from herofolio_desktop.names import with_extension


class _NameTaken(StrEnum):
    """The answers when a file of the chosen name is there already."""

    CANCEL = "Cancel"
    REPLACE = "Replace"
    ANOTHER_NAME = "Choose another name"


def files_to_open(parent: QWidget, title: str, kinds: str, folder: Path) -> list[Path]:
    """Ask which files to open. `kinds` is a filter, such as "Zip archives (*.zip)"."""
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(folder), f"{kinds};;All files (*)")
    return [Path(name) for name in names]


def folder_to_use(parent: QWidget, title: str, start: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start))
    return Path(name) if name else None


def file_to_write(parent: QWidget, title: str, kind: str, suggestion: Path) -> Path | None:
    """Ask where to save. The name gets the suggestion's extension, if the player left it out."""
    extension = suggestion.suffix
    while typed := _typed_file(parent, title, f"{kind} (*{extension})", suggestion):
        path = with_extension(typed, extension)
        # The file dialog has only asked about the name as it was typed.
        if path == typed or not os.path.lexists(path):
            return path
        words = f"There is already a file called {path.name} in that folder."
        answer = ask(parent, "Replace the file?", words, *_NameTaken)
        if answer is _NameTaken.REPLACE:
            return path
        if answer is not _NameTaken.ANOTHER_NAME:
            break
        suggestion = path
    return None


def _typed_file(parent: QWidget, title: str, kinds: str, suggestion: Path) -> Path | None:
    # Qt's own default suffix is no use: it takes the " Vell" of "Dr. Vell" for an extension.
    dialog = QFileDialog(parent, title, str(suggestion.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(suggestion.name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
