"""Keeping a row short: it shows only the fields that apply."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.changing import when

Build = Callable[[ArsForm], QWidget]


def where_it_applies(
    form: ArsForm, applies: Callable[[], object], keys: tuple[str, ...], build: Build
) -> QWidget:
    """Like `when`, for fields that the file keeps either way: going to one of them shows them."""
    visited = False

    def find(path: str) -> None:
        nonlocal visited
        if any(f"{path}.".startswith(f"{form.path(key)}.") for key in keys):
            visited = not applies()
            form.refresh()

    form.also_find(find)
    return when(form, lambda: visited or applies(), build)
