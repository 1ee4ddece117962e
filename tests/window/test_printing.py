"""Printing, as far as it needs no print server. tests/printing has the rest."""

import threading
from contextlib import closing

import pytest
import shiboken6
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import worker_process
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.print_centre.raster import Pdf
from herofolio_desktop.print_centre.task_runner import TaskRunner
from herofolio_desktop.print_centre.tasks import Failed, Task
from herofolio_desktop.print_centre.ticket import Sides, Ticket, page_order, with_copies
from support.characters import example
from support.games import GAMES
from support.pdf import page_sizes, text_of


def test_with_no_printer_the_pdf_is_offered(player, tmp_path):
    player.open(example("arium"))
    player.select(player.editor.papers, "Half-letter")
    player.expect("Print", "Export PDF", tmp_path / "sheet.pdf")
    player.shortcut("Ctrl+P")
    assert "No printer was found" in player.dialogs[1]
    pdf = (tmp_path / "sheet.pdf").read_bytes()
    assert list(page_sizes(pdf)) == [(792, 612)]
    assert "Odile Marrow" in text_of(pdf)


def test_a_blank_sheet_comes_with_its_guide(player, tmp_path):
    player.expect("Export PDF", tmp_path / "blank.pdf")
    player.shortcut("Ctrl+Shift+P")
    assert list(page_sizes((tmp_path / "blank.pdf").read_bytes())) == [(612, 792)] * 3


def test_the_preview_of_a_fillable_sheet_is_what_the_printer_gets():
    job = Job((example("arium"),), fillable=True)
    shown, printed = (
        Pdf(job.render(GAMES, for_printer=for_printer).pdf).draw(0, 1).data
        for for_printer in (False, True)
    )
    assert sum(abs(a - b) > 128 for a, b in zip(shown, printed, strict=True)) < 100


def interrupted_export(player, path, interrupt, *answers):
    """Export many blanks, and call `interrupt` with the screen as soon as the work has begun."""

    def export(screen):
        def begun():
            bar.valueChanged.disconnect(begun)
            QTimer.singleShot(0, lambda: interrupt(screen))

        bar = screen.findChild(QProgressBar)
        bar.setValue(0)
        bar.valueChanged.connect(begun)
        player.click("Export PDF", screen)
        assert player.find("Export PDF", screen).isEnabled()
        assert not bar.isVisible()
        player.click("Cancel", screen)

    player.expect(export, path, *answers)
    window = player.window
    assert not PrintDialog(window, window.services, Job(("arium",) * 20), path).run()
    player.settle()


def test_a_cancelled_export_writes_nothing_and_leaves_the_screen_open(player, tmp_path):
    interrupted_export(player, path := tmp_path / "a.pdf", lambda screen: screen.close())
    assert not path.exists()


def test_a_job_whose_process_dies_is_reported(player, tmp_path, monkeypatch):
    def start():
        started.append(real_start())
        return started[-1]

    def kill_them(screen):
        for process in started:
            process.kill()

    started, real_start = [], worker_process.start
    monkeypatch.setattr(worker_process, "start", start)
    interrupted_export(player, path := tmp_path / "a.pdf", kill_them, "OK")
    assert "stopped before the end" in player.dialogs[-1]
    assert not path.exists()


@pytest.mark.parametrize(
    ("choices", "pages"),
    [
        ({}, [0, 1, 2, 0, 1, 2]),
        ({"collate": False}, [0, 0, 1, 1, 2, 2]),
        ({"sides": Sides.LONG_EDGE}, [0, 1, 2, None, 0, 1, 2, None]),
        ({"sides": Sides.LONG_EDGE, "collate": False}, [0, 1, 0, 1, 2, None, 2, None]),
        ({"sides": Sides.LONG_EDGE, "reverse": True}, [None, 2, 1, 0, None, 2, 1, 0]),
    ],
)
def test_the_copies_that_windows_is_given_keep_each_leaf_together(choices, pages):
    ticket = Ticket("any", copies=2, **choices)
    assert with_copies(page_order(ticket, sections=(0, 0, 0)), ticket) == pages


def test_a_worker_that_cannot_start_is_reported(qapp, monkeypatch):
    def start():
        raise OSError(12, "Cannot allocate memory")

    monkeypatch.setattr(worker_process, "start", start)
    with closing(TaskRunner(GAMES)) as runner:
        outcome = runner.run(Task(Job(("arium",))))
    assert outcome == Failed("The sheets couldn't be made: Cannot allocate memory.")


def test_a_runner_may_be_deleted_while_its_worker_is_ending(qapp, monkeypatch):
    errors, others = [], set(threading.enumerate())
    monkeypatch.setattr(threading, "excepthook", errors.append)
    runner = TaskRunner(GAMES)
    (thread,) = set(threading.enumerate()) - others
    runner.close()
    shiboken6.delete(runner)
    thread.join()
    assert errors == []
