"""The baseline for the window."""

from PySide6.QtWidgets import QApplication, QMainWindow
from stopwatch import Painted, say, say_memory, since_launch


def finish():
    say("painted", since_launch())
    say_memory("memory")
    app.quit()


app = QApplication([])
window = QMainWindow()
window.resize(1366, 728)
Painted(window, finish)
window.show()
app.exec()
