"""Keeping an entry in a content pack, and taking a copy from one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, set_caption, set_tip, styled, tool
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.picker import Offer, picker
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.schema import E, PackCategory
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted

STARTER = "Herofolio's own, not the book's"


def from_pack(
    form: Form[Doc],
    category: PackCategory[E],
    take: Callable[[E], object],
    caption: str = "From a pack",
) -> QWidget:
    """Make a button that lists the packs' entries of `category`. `take` gets the one chosen."""

    def offers() -> list[Offer]:
        found = []
        for pack, entry in form.host.packs.offers(category):
            if isinstance(entry, category.model):
                tag = STARTER if entry.starter else pack
                found.append(Offer(entry.name, category.summary(entry), tag, partial(take, entry)))
        return found

    empty = (
        f"No {category.label} yet. Press the bookmark beside one of yours to keep it for next time."
    )
    return picker(caption, offers, "books", empty)


def keep_button(
    form: Form[Doc],
    category: PackCategory[E],
    key: str = "",
    as_entry: Callable[[Any], E] = lambda entry: entry,
) -> QWidget:
    """Make a bookmark that keeps the entry at `key` in the player's own pack.

    `as_entry` is for a row that the character doesn't hold as an entry of `category`.
    """

    def keep() -> None:
        entry = as_entry(form.get(key))
        try:
            if form.host.packs.keep(category, entry):
                form.host.tell(f"{quoted(entry.name)} is in your pack, for next time.")
        except HerofolioError as error:
            form.host.tell(str(error))
        form.refresh()

    def show(held: bool) -> None:
        set_caption(widget, "", "bookmark-simple-fill" if held else "bookmark-simple")
        set_tip(widget, "This is in a pack" if held else "Keep in my pack, for next time")

    widget = tool("bookmark-simple", "Keep in my pack", keep)
    form.follow(lambda: bool(form.get(key).name.strip()), widget.setEnabled)
    form.follow(lambda: form.host.packs.holds(category, as_entry(form.get(key))), show)
    return widget


def starter_tag(form: Form[Doc], key: str = "", *, brief: bool = False) -> QWidget:
    """Make the mark on whatever came from our starter pack.

    A `brief` one is only a dagger, so its list needs a `starter_note`.
    """
    starter = f"{key}.starter".lstrip(".")

    def tag(inner: Form[Doc]) -> QWidget:
        widget = button(f"† {STARTER}", lambda: inner.set(starter, False), look="aside")
        if brief:
            styled(widget, "dagger").setText("†")
        set_tip(widget, "From Herofolio's starter pack. Press this if you have made it your own.")
        return inner.anchor(starter, widget)

    return when(form, lambda: form.get(starter), tag)


def starter_note(form: Form[Doc], entries: Callable[[], Iterable[Entry]]) -> QWidget:
    """Make the line that explains the dagger, under a list in which any entry has it."""

    def note() -> str:
        return f"† {STARTER}." if any(entry.starter for entry in entries()) else ""

    return live_label(form, note)
