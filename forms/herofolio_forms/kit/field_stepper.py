"""A stepper for a number that is stored in the character."""

from collections.abc import Callable
from typing import Generic

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.inputs import Stepper
from herofolio_rules.documents.document import Doc


class FieldStepper(Stepper, Generic[Doc]):
    """Each key changes the character, starting again from what it was before the first key.

    Typing 25 passes through 2, and what followed from the 2, such as lines in the journal, mustn't
    stay. If the text ends up meaning no number, the character is exactly what it was.
    """

    def __init__(
        self,
        form: Form[Doc],
        name: str,
        path: Callable[[], str],
        changed: Callable[[int, bool], object],
        least: int | None = None,
        most: int | None = None,
        *,
        large: bool = False,
    ) -> None:
        """`path` gives the field that `changed` has just edited."""
        super().__init__(name, self._set, least, most, large=large)
        self._form, self._path, self._changed = form, path, changed
        self._before = self._after = form.character

    def _set(self, number: int, typed: bool) -> None:
        retyping = typed and self.box.retyping and self._form.character is self._after
        if retyping:
            self._form.document.rewind_typing(self._before, self._path())
        self._before = self._form.character
        back_at_start = retyping and number == self.box.number_before
        if not back_at_start:
            self._changed(number, typed)
        self._after = self._form.character
