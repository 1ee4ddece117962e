"""A floor: a window with our fonts and one styled button. Its arguments are modules to import."""

import sys
from importlib import import_module

from herofolio_desktop.commands.window import load_qt
from herofolio_rules import tuning

tuning.begin()
load_qt()
from PySide6.QtCore import Qt  # noqa: E402
from PySide6.QtGui import QFont, QFontDatabase  # noqa: E402
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton  # noqa: E402
from stopwatch import Painted, say, since_launch  # noqa: E402

from herofolio_assets import fonts  # noqa: E402


def finish():
    say("painted", since_launch())
    app.quit()


for module in sys.argv[1:]:
    import_module(module)
app = QApplication([])
for file in (fonts.REGULAR, fonts.SEMIBOLD):
    QFontDatabase.addApplicationFont(str(file))
app.setFont(QFont(fonts.FAMILY))
window = QMainWindow()
window.setStyleSheet("QPushButton { border-radius: 6px; }")
window.setCentralWidget(QPushButton("New character", focusPolicy=Qt.FocusPolicy.TabFocus))
window.resize(1366, 728)
Painted(window, finish)
window.show()
app.exec()
