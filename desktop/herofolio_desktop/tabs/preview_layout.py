"""Sharing a tab's width between a form and its preview."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.look.lengths import em

_LEAST_EMS_FOR_BOTH = 76


class PreviewLayout:
    """A wide tab shows the form beside its preview. A narrow one has room for only one of them."""

    def __init__(self, form: QWidget, preview: QWidget) -> None:
        self._form, self._preview = form, preview
        self.room_for_both = True
        self.preview_shown = True

    def fit(self, width: int) -> None:
        """Show both if `width` has just become enough, and only the form if it no longer is."""
        room_for_both = width >= em(_LEAST_EMS_FOR_BOTH)
        if room_for_both != self.room_for_both:
            self.room_for_both = room_for_both
            self.show_preview(room_for_both)

    def show_preview(self, shown: bool) -> None:
        self.preview_shown = shown
        self._form.setVisible(self.room_for_both or not shown)
        self._preview.setVisible(shown)
