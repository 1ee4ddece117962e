"""The look: one style sheet, filled in from a few tokens, in light and dark."""

from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from herofolio_assets import ROOT, fonts
from herofolio_assets.colours import DARK, LIGHT, accent_colours
from herofolio_forms.look import icons
from herofolio_forms.look.lengths import SMALL_PRINT, measure_again
from herofolio_forms.look.text_size import SMALLEST


class Theme(QObject):
    """The application's colours and text size. `changed` asks windows to take a new style sheet."""

    changed = Signal()

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self.app = app
        # As the settings store it: "light", "dark", or anything else to follow the system.
        self.choice = "system"
        self.system_text = QFontInfo(app.font()).pixelSize()
        self.text_size = max(SMALLEST, self.system_text)
        for file in (fonts.REGULAR, fonts.SEMIBOLD, icons.FONT):
            QFontDatabase.addApplicationFont(str(file))
        app.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    @property
    def dark(self) -> bool:
        if self.choice in ("light", "dark"):
            return self.choice == "dark"
        return self.app.styleHints().colorScheme() == Qt.ColorScheme.Dark

    def choose(self, choice: str) -> None:
        was_dark, self.choice = self.dark, choice
        if self.dark != was_dark:
            self._apply()

    def set_text_size(self, pixels: int) -> None:
        if pixels != self.text_size:
            self.text_size = pixels
            self._apply()
            measure_again()

    def colours(self, accent: str | None = None) -> dict[str, str]:
        """Return each token's colour, with a game's `accent` or else our own."""
        return (DARK if self.dark else LIGHT) | accent_colours(accent or LIGHT["brand"], self.dark)

    def style(self) -> str:
        """Return the window's style sheet.

        Set on the application, it would restyle a form at every step of building it.
        """
        return self._fill("theme.qss") + self.accent_style(None)

    def accent_style(self, accent: str | None) -> str:
        """The style sheet that gives a widget, and all within it, a game's colour."""
        return self.basic_accent_style(accent) + self._fill("accent.qss", accent)

    def basic_accent_style(self, accent: str | None) -> str:
        """As `accent_style`, for plain buttons and emblems only. Qt applies it far sooner."""
        return self._fill("accent-basics.qss", accent)

    def _fill(self, name: str, accent: str | None = None) -> str:
        size = self.text_size
        return _template(name).substitute(
            self.colours(accent),
            small=f"{round(size * SMALL_PRINT)}px",
            glyph=f"{round(size * 1.3)}px",
            name=f"{round(size * 1.2)}px",
            title=f"{round(size * 1.5)}px",
            figure=f"{size * 2}px",
        )

    def _apply(self) -> None:
        colours = self.colours()
        font = QFont([fonts.FAMILY, icons.FAMILY])
        font.setPixelSize(self.text_size)
        self.app.setFont(font)
        # For what the style sheet doesn't reach, such as Qt's own file and print dialogs.
        palette = QPalette(QColor(colours["surface"]), QColor(colours["ground"]))
        role = QPalette.ColorRole
        for roles, token in (
            ((role.WindowText, role.Text, role.ButtonText), "text"),
            ((role.Base, role.HighlightedText), "surface"),
            ((role.PlaceholderText,), "faint"),
            ((role.Highlight, role.Link), "brand"),
        ):
            for each in roles:
                palette.setColor(each, QColor(colours[token]))
        self.app.setPalette(palette)
        self.changed.emit()


@cache
def _template(name: str) -> Template:
    return Template((ROOT / name).read_text("utf-8"))


class Accented(QWidget):
    """A widget in a game's colour, which follows the theme."""

    def __init__(self, theme: Theme, accent: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._theme, self._accent = theme, accent
        theme.changed.connect(self._tint)
        if parent:
            self._tint()

    def set_accent(self, accent: str) -> None:
        self._accent = accent
        self._tint()

    def showEvent(self, event: QShowEvent) -> None:
        # No sooner, since Qt works a style sheet out again whenever an ancestor gets a parent.
        if not self.styleSheet():
            self._tint()

    def _tint(self) -> None:
        if (style := self.style_for(self._theme, self._accent)) != self.styleSheet():
            self.setStyleSheet(style)

    def style_for(self, theme: Theme, accent: str) -> str:
        return theme.accent_style(accent)


def restyle(widget: QWidget, **properties: object) -> None:
    """Set properties that the style sheet selects on. Qt doesn't notice them by itself."""
    for name, value in properties.items():
        # Unset, False and "" are all the same to the style sheet.
        if (widget.property(name) or None) != (value or None):
            widget.setProperty(name, value)
            if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
                widget.style().unpolish(widget)
                widget.style().polish(widget)
                widget.update()
