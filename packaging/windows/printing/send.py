"""The part that runs under Wine: print every case from the print screen, as a player would."""

import ctypes
import faulthandler
import os
import sys
import tempfile
import threading
import time
from ctypes import wintypes
from pathlib import Path

from cases import CASES, Case
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QLabel

from herofolio_desktop import app
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.print_centre.progress import TaskProgress, TaskStage
from herofolio_desktop.shell.window import Window
from herofolio_desktop.smoke.driving import expect, expect_no_error, press, see_preview

# The controls of Windows' print dialog, by the numbers that dlgs.h gives them.
OK, PAGES, PRINTERS, FIRST_PAGE, LAST_PAGE, COPIES = 1, 0x422, 0x473, 0x480, 0x481, 0x482
WM_COMMAND, BM_CLICK, CB_SELECTSTRING, CBN_SELCHANGE = 0x111, 0xF5, 0x14D, 1

user32 = ctypes.WinDLL("user32")
user32.FindWindowW.restype = wintypes.HWND


def answer_windows_dialog(case: Case) -> None:
    """This runs on a thread of its own, as the dialog holds the window's."""
    while not user32.IsWindowVisible(dialog := wintypes.HWND(user32.FindWindowW("#32770", None))):
        time.sleep(0.05)
    if case.printer != Case.printer:
        user32.SendDlgItemMessageW(dialog, PRINTERS, CB_SELECTSTRING, -1, case.printer)
        user32.SendMessageW(dialog, WM_COMMAND, CBN_SELCHANGE << 16 | PRINTERS, None)
    if case.page_range:
        user32.SendDlgItemMessageW(dialog, PAGES, BM_CLICK, 0, None)
        user32.SetDlgItemInt(dialog, FIRST_PAGE, case.page_range[0], False)
        user32.SetDlgItemInt(dialog, LAST_PAGE, case.page_range[1], False)
    user32.SetDlgItemInt(dialog, COPIES, case.copies, False)
    user32.PostMessageW(dialog, WM_COMMAND, OK, None)


def print_case(window: Window, case: Case) -> None:
    screen = PrintDialog(window, window.services, case.job, Path(f"{case.name}.pdf"))
    screen.show()
    see_preview(screen.preview, screen.job)

    def cancel_midway(progress: TaskProgress | None) -> None:
        if progress and progress.stage is TaskStage.SENDING and progress.share > 0:
            press(screen, "Cancel")

    if case.cancelled:
        screen._output.progressed.connect(cancel_midway)
    threading.Thread(target=answer_windows_dialog, args=(case,), daemon=True).start()
    press(screen, case.button, exactly=True)
    expect_no_error()
    closes = case.button == "Print" and not case.cancelled
    expect(screen.isVisible() != closes, f"After “{case.name}”, the print screen is wrong.")
    screen.close()


def stop_at_a_message(application: app.Application) -> None:
    """No case should meet one of our dialogs, which would wait for ever."""
    dialog = application.activeModalWidget()
    if isinstance(dialog, QDialog):
        print(*(label.text() for label in dialog.findChildren(QLabel)), sep="\n", flush=True)
        os._exit(1)


if __name__ == "__main__":
    faulthandler.dump_traceback_later(1500, exit=True)
    os.environ["HEROFOLIO_HOME"] = tempfile.mkdtemp()
    application, window = app.start()
    watch = QTimer(interval=200)
    watch.timeout.connect(lambda: stop_at_a_message(application))
    watch.start()
    try:
        for case in CASES:
            print(case.name, flush=True)
            print_case(window, case)
    except Exception:
        sys.excepthook = sys.__excepthook__  # Ours would show a dialog.
        raise
    finally:
        window.services.close()
