"""The real program, typing into three characters until it is killed. It prints its count."""

import itertools
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from herofolio_desktop import app

ROUND_MS = 100


def main(paths):
    application, window = app.start()
    window.open_files(paths)
    window.open_example(window.services.games["arium"])
    fields = [editor.findChild(QWidget, "player") for editor in window.editors]
    for field in fields:
        field.selectAll()
    rounds = itertools.count(1)

    def type_one():
        for field in fields:
            QTest.keyClicks(field, "x")
        print(count := next(rounds), flush=True)
        if count % 7 == 0:
            window.editors[1].save()
        QTimer.singleShot(ROUND_MS, type_one)

    type_one()
    application.exec()


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
