"""Sharing a tab's width between a form and its preview."""

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from herofolio_desktop.print_centre.preview import Preview
from herofolio_forms.kit.steady import lay_out_now
from herofolio_forms.look.lengths import em

_LEAST_EMS_FOR_BOTH = 76


class PreviewLayout:
    """A wide tab shows the form beside its preview. A narrow one has room for only one of them.

    An enlarged preview takes the whole tab.
    """

    def __init__(self, form: QWidget, preview: Preview) -> None:
        self._form, self._preview, self._pages = form, preview, preview.pages
        self.room_for_both = True
        self.preview_shown = True
        # Where the keyboard was in the form, and whether the preview was hidden, before enlarging.
        self._resume: QWidget | None = None
        self._was_hidden = False
        self._pages.follows_edits = True
        self._pages.enlarged_changed.connect(self._enlarged_changed)

    def fit(self, width: int) -> None:
        """Show both if `width` has just become enough, and only the form if it no longer is."""
        room_for_both = width >= em(_LEAST_EMS_FOR_BOTH)
        if room_for_both != self.room_for_both:
            self.room_for_both = room_for_both
            self.show_preview(room_for_both)

    def show_preview(self, shown: bool) -> None:
        if self._pages.enlarged:
            self._pages.toggle_enlarged()
        self.preview_shown = shown
        self._arrange()

    def replace_form(self, form: QWidget) -> None:
        self._form = form
        self._arrange()

    def _enlarged_changed(self, enlarged: bool) -> None:
        if enlarged:
            self._resume = self._form.focusWidget()
            self._was_hidden = not self.preview_shown
            self._preview.show()
            self._pages.setFocus()
        self.preview_shown = enlarged or not self._was_hidden
        self._arrange()
        # The pages go on to scroll, for which they must know their new size.
        lay_out_now()
        if not enlarged and self._resume and isValid(self._resume) and self._resume.isVisible():
            self._resume.setFocus()

    def _arrange(self) -> None:
        beside = self.room_for_both and not self._pages.enlarged
        self._form.setVisible(beside or not self.preview_shown)
        self._preview.setVisible(self.preview_shown)
