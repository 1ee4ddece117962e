"""What a player does in the window, with each game."""

import io
import re
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

from PIL import Image, ImageCms
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFontDatabase, QImage
from PySide6.QtWidgets import QDialog

from herofolio_assets import manual_folder
from herofolio_assets.fonts import FAMILY
from herofolio_desktop import log, storage
from herofolio_desktop.games.game import Game
from herofolio_desktop.jobs import Job
from herofolio_desktop.licences import licences
from herofolio_desktop.print_centre.task_runner import TaskRunner
from herofolio_desktop.print_centre.tasks import Finished, Task
from herofolio_desktop.shell import crashes
from herofolio_desktop.shell.help.about import About
from herofolio_desktop.shell.help.manual import Manual, pages
from herofolio_desktop.shell.window import Window
from herofolio_desktop.smoke.driving import (
    SmokeFailure,
    answer,
    choose_file,
    click,
    expect,
    expect_no_error,
    pause,
    press,
    see_preview,
    wait_for,
)
from herofolio_desktop.smoke.for_the_gm import try_for_the_gm
from herofolio_desktop.smoke.pdfs import read_back
from herofolio_desktop.smoke.workshop import try_workshop
from herofolio_desktop.tabs.editor import Editor
from herofolio_forms.builder.paged import PagedView
from herofolio_forms.kit.inputs import Stepper
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.results import Level
from herofolio_rules.pictures.portraits import read_picture
from herofolio_rules.text.order import searchable
from herofolio_sheets.paper import Paper

_DELIBERATE = "The smoke test raised this on purpose."
_PRINTING_MODULES = {
    "darwin": ("mac_dialog", "cups"),
    "linux": ("linux_dialog", "cups"),
    "win32": ("windows_dialog", "windows_printer"),
}


def try_window(window: Window, files: Path) -> None:
    """Build, play and print in every game, and look at what comes with the program."""
    wait_for(lambda: window.windowHandle().isExposed(), "the window to appear")
    for game in window.services.games.built_in:
        _try_example(window, game, files)
        try_for_the_gm(window, try_surprise(window, game), files)
    try_workshop(window, files)
    _try_resources(window)
    _try_manual(window)
    _try_printing(window.editors[-1])
    expect_no_error()


def try_unexpected_error(window: Window, files: Path) -> None:
    """An error is logged and reported, and the player can still save."""

    def fail() -> None:
        raise RuntimeError(_DELIBERATE)

    editor = window.open_example(window.services.games.built_in[0])
    _raise_a_number(editor)
    # With no delay, PySide 6.9 would drop the error without a word.
    QTimer.singleShot(1, window, fail)
    wait_for(log.log_file().exists, "the error to be logged")
    expect(_DELIBERATE in log.log_file().read_text("utf-8"), "The log lacks the error.")
    log.log_file().rename(files / "deliberate.log")
    dialog = window.findChild(QDialog, crashes.NAME)
    if dialog is None or not dialog.isVisible():
        raise SmokeFailure("No dialog reported the error.")
    dialog.grab().save(str(files / "unexpected-error.png"))
    press(dialog, "OK")
    _save_as(window, editor, files / "rescued.herofolio")


def _try_example(window: Window, game: Game, files: Path) -> None:
    editor = window.open_example(game)
    example = editor.document.character
    _visit(editor.builder)
    numbers = _raise_a_number(editor)
    _save_as(window, editor, files / f"{game.id}.herofolio")
    for paper in (Paper.HALF_LETTER, Paper.LETTER):
        editor.papers.activated.emit(list(Paper).index(paper))
        if not editor.preview.isVisible():  # A small screen shows the form or the sheet.
            window.do("preview")
        see_preview(editor.preview, editor.job)
        path = files / f"{game.id}-{paper}.pdf"
        choose_file(lambda: window.do("export"), path)
        sheet = read_back(path.name, path.read_bytes(), paper.size, example.name)
        before = Job((example,), paper).render(window.services.games)
        unedited = read_back(path.name, before.pdf, paper.size)
        shown = sheet != unedited and any(str(abs(number)) in sheet for number in numbers)
        expect(shown, f"{path.name} doesn't show the edit.")
    window.grab().save(str(files / f"{game.id}.png"))
    try_play(editor)
    window.do("save")
    expect(window.close_tab(editor), f"{game.title}'s tab didn't close.")


def try_play(editor: Editor) -> None:
    """The first roll is made, and every page opens."""
    editor.show_play(True)
    title, before = editor.game.title, editor.document.character.play
    expect(editor.view.playing and editor.view.isVisible(), f"{title} has no Play view.")
    pause()
    press(editor.view.page, "Roll ")
    # By its dice, it is either logged or waits for the player to spend something on it.
    expect(editor.document.character.play != before, f"{title}'s roll wasn't made.")
    _visit(editor.view)


def try_surprise(window: Window, game: Game) -> Character:
    """A random character is legal, and saves itself in the library."""
    window.surprise(game)
    editor = window.editors[-1]
    legal = editor.document.character.name and not editor.document.evaluation.count(Level.ERROR)
    expect(editor.game.id == game.id and legal, f"{game.title}'s random character isn't complete.")
    _raise_a_number(editor)
    wait_for(lambda: not editor.autosave.pending, "the library to save an edit")
    editor.autosave.wait()
    kept = editor.path and storage.load(editor.path, window.services.games)
    expect(kept == editor.document.character, "The library doesn't hold the edit.")
    return editor.document.character


def _try_resources(window: Window) -> None:
    expect(not window.windowIcon().pixmap(32).isNull(), "The icon can't be drawn.")
    families = QFontDatabase.families()
    for family in (FAMILY, "Phosphor"):
        expect(any(family.lower() in f.lower() for f in families), f"{family} isn't loaded.")
    _try_pictures()
    expect(searchable("Łucja") == "lucja", "The tables of letters for searching are missing.")
    answer(lambda: window.do("about"), About, lambda _: None)
    texts = "".join(text for _, text in licences())
    for licence in ("GNU LESSER GENERAL PUBLIC LICENSE", "SIL OPEN FONT LICENSE"):
        expect(licence in texts, f"About lacks the {licence}.")


def _try_pictures() -> None:
    """Each carries a colour profile, which takes another library to read."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for kind in ("AVIF", "JPEG", "PNG", "WEBP"):
        Image.new("RGB", (64, 64)).save(picture := io.BytesIO(), kind, icc_profile=profile)
        expect(read_picture(picture.getvalue()).width == 64, f"A {kind} can't be a portrait.")
        if kind != "AVIF":  # Qt has no reader for it, and is given portraits in another form.
            expect(QImage.fromData(picture.getvalue()).width() == 64, f"Qt can't read a {kind}.")


def _try_manual(window: Window) -> None:
    texts = set()

    def read(manual: Manual) -> None:
        for row in range(manual.pages.count()):
            manual.pages.setCurrentRow(row)
            texts.add(manual.text.toPlainText())

    answer(lambda: window.do("help"), Manual, read)
    files = pages(manual_folder(), window.services.games)
    expect(len(texts - {""}) == len(files) > len(window.services.games), "The manual lacks pages.")
    for file in files:
        for picture in re.findall(r"!\[[^]]*]\(([^) ]+)", file.read_text("utf-8")):
            expect(QImage(file.parent / picture).width(), f"The manual lacks {picture}.")


def _try_printing(editor: Editor) -> None:
    """As far as it goes without a printer: a test must not use the player's paper."""
    for name in _PRINTING_MODULES.get(sys.platform, _PRINTING_MODULES["linux"]):
        import_module(f"herofolio_desktop.print_centre.{name}")
    with closing(TaskRunner(editor.services.games)) as runner:
        outcome = runner.run(Task(editor.job))
    if not isinstance(outcome, Finished):
        raise SmokeFailure(f"The process that prints answered {outcome}.")
    read_back("The printing process's PDF", outcome.pdf, editor.paper.size)


def _visit(view: PagedView[Character]) -> None:
    for index in range(len(view.sections)):
        view.show_section(index)
        pause()


def _raise_a_number(editor: Editor) -> list[int]:
    """Click + on the first number that the rules react to. Returns the values that it changed."""
    before = {key: value.number for key, value in editor.document.evaluation.values.items()}
    for index in range(len(editor.builder.sections)):
        editor.builder.show_section(index)
        pause()
        for stepper in editor.builder.page.findChildren(Stepper):
            if stepper.isVisibleTo(editor.builder) and stepper.more.isEnabled():
                click(stepper.more)
                after = editor.document.evaluation.values
                numbers = {key: value.number for key, value in after.items()}
                if changed := [now for key, now in numbers.items() if now != before.get(key)]:
                    return changed
    raise SmokeFailure(f"No number in {editor.game.title}'s form changes a value.")


def _save_as(window: Window, editor: Editor, path: Path) -> None:
    expect(editor.modified, "An edit isn't marked as unsaved.")
    choose_file(lambda: window.do("save_as"), path)
    expect(
        storage.load(path, window.services.games) == editor.document.character,
        f"{path.name} isn't what was saved.",
    )
    expect(not editor.modified, "A saved character is still marked as unsaved.")
