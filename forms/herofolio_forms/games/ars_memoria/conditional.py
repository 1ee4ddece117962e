"""Keeping a row short: it shows only the fields that apply."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.changing import when


def where_it_applies(
    form: ArsForm,
    applies: Callable[[], bool],
    keys: tuple[str, ...],
    build: Callable[[ArsForm], QWidget],
) -> QWidget:
    """Show the fields at `keys` while they apply.

    The file keeps them either way, so they are also shown when a problem or Undo leads to one.
    """
    visibility = _Visibility(form, applies, keys)
    form.also_find(visibility.reveal_if_sought)
    return when(form, visibility.is_shown, build)


class _Visibility:
    def __init__(self, form: ArsForm, applies: Callable[[], bool], keys: tuple[str, ...]) -> None:
        self._form, self._applies, self._keys = form, applies, keys
        self._is_revealed = False

    def is_shown(self) -> bool:
        return self._is_revealed or self._applies()

    def reveal_if_sought(self, path: str) -> None:
        if any(f"{path}.".startswith(f"{self._form.path(key)}.") for key in self._keys):
            self._is_revealed = not self._applies()
            self._form.refresh()
