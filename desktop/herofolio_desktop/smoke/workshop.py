"""Making a game in the workshop, and a character's sheet of that game."""

from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from herofolio_desktop import storage
from herofolio_desktop.dialogs.new_game_dialog import NewGameDialog
from herofolio_desktop.jobs import Job
from herofolio_desktop.shell.window import Window
from herofolio_desktop.smoke.driving import (
    SmokeFailure,
    answer,
    expect,
    pause,
    press,
    see_preview,
)
from herofolio_desktop.smoke.pdfs import read_back
from herofolio_desktop.tabs.workshop.tab import WorkshopTab
from herofolio_forms.tables.paste_dialog import PasteDialog
from herofolio_forms.workshop.naming import NameBox
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import checked_type

_BOATS = "Name\tDread\nSkiff\t2\nBarge\t1"


def try_workshop(window: Window, files: Path) -> None:
    """Add a track, paste options that add to it, and find both in the file and on the sheet."""
    answer(lambda: window.do("new_game"), NewGameDialog, lambda _: None)
    pause()
    if not isinstance(tab := window.tab, WorkshopTab):
        raise SmokeFailure("The workshop didn't open.")
    _add(tab, "track", "Dread")
    _add(tab, "choice", "Boat")
    _paste_boats(tab)
    expect(not tab.open_game.mistakes, f"The new game has a mistake: {tab.open_game.mistakes}")

    if not tab.preview.isVisible():  # A small screen shows the page or the trial.
        window.do("preview")
    job = Job((checked_type(tab.open_game.character, Character),), window.services.paper)
    see_preview(tab.preview, job)
    window.grab().save(str(files / "workshop.png"))

    path, games = checked_type(tab.path, Path), window.services.games
    expect(window.close_tab(tab), "The workshop didn't close.")
    rules = storage.load_game(path, games).rules()
    dread = rules.evaluate(rules.new(fields={"boat": "Skiff"}))["dread"]
    expect(dread == 6 + 2, f"The saved game gives a Dread of {dread}.")
    read_back("The new game's sheet", job.render(games).pdf, job.paper.size, "Dread", "Skiff")


def _add(tab: WorkshopTab, noun: str, name: str) -> None:
    press(tab, "Add something")
    pause()
    press(tab, f"Add a {noun}", exactly=True)
    pause()
    QTest.keyClicks(checked_type(tab.view.area.findChild(NameBox), NameBox).box, name)


def _paste_boats(tab: WorkshopTab) -> None:
    """Whoever runs the test gets back the text that they had copied."""
    clipboard = QApplication.clipboard()
    copied = clipboard.text()
    clipboard.setText(_BOATS)
    try:
        answer(lambda: press(tab, "Paste from a spreadsheet"), PasteDialog, lambda _: None)
    finally:
        clipboard.setText(copied)
