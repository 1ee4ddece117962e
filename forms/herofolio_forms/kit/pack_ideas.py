"""A few of the packs' entries, shown over an empty list for the player to start from."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import clipped, set_tip
from herofolio_forms.kit.inputs import OptionCard
from herofolio_forms.kit.layout import Grid, captioned, column
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.schema import E, PackCategory

_LONGEST_TITLE, _LONGEST_SUMMARY = 40, 90


def pack_ideas(
    form: Form[Doc], key: str, category: PackCategory[E], count: int, take: Callable[[E], object]
) -> QWidget | None:
    """Make cards for `count` entries, from all over the packs. None if the packs have none.

    `take` adds one to the list at `key`. Its card is then ticked, and keeps its place.
    """
    offers = form.host.packs.offers(category)
    entries = [entry for _, entry in offers if isinstance(entry, category.model)]
    shown = entries[:: max(1, len(entries) // count)][:count]
    if not shown:
        return None
    cards = [_card(form, key, category, entry, take) for entry in shown]
    is_ours = all(entry.starter for entry in shown)
    caption = f"A few to start from: {STARTER}" if is_ours else "A few from your packs"
    grid = Grid(*cards, columns=3, least=13)
    return column(captioned(caption, grid), margins=(0, GAP // 2, 0, GAP))


def _card(
    form: Form[Doc], key: str, category: PackCategory[E], entry: E, take: Callable[[E], object]
) -> QWidget:
    def show(taken: bool) -> None:
        card.display(taken)
        card.setEnabled(not taken)

    title, summary = clipped(entry.name, _LONGEST_TITLE), category.summary(entry)
    card = OptionCard(
        title, shorten(summary, _LONGEST_SUMMARY, placeholder="…"), partial(take, entry), adds=True
    )
    card.setAccessibleName(f"Take {title}")
    set_tip(card, summary)
    form.follow(lambda: any(row.name == entry.name for row in form.get(key)), show)
    return card
