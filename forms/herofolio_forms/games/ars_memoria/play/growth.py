"""Earning talent points, and buying the next rank of a stat or a path."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.chances import next_rank
from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.play.lists import entry_line, searchable_list
from herofolio_forms.play.pools import amount_buttons
from herofolio_forms.play.rolls import action_button
from herofolio_rules.documents.model import Entry
from herofolio_rules.games.ars_memoria.book import POINT_BUDGETS, Attribute, Stat
from herofolio_rules.games.ars_memoria.details import Price
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import growth as rules
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral


@record
class _NextRank:
    """A rank that can be bought. `subject` is a stat, or a path's position in its list."""

    subject: Stat | int
    entry: Entry
    rank_now: int
    price: Price

    def buy(self, character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
        if isinstance(self.subject, Stat):
            return rules.raise_stat(character, self.subject)
        return rules.raise_path(character, self.subject)


def growth(form: ArsForm) -> QWidget:
    """Make the page for earning talent points and buying ranks."""
    earning = [(f"Earn {kind.label}", partial(rules.earn, kind=kind)) for kind in POINT_BUDGETS]
    listing = searchable_list(
        form,
        "Find a path or a stat",
        lambda: _next_ranks(form),
        lambda offer: offer.entry.name,
        lambda inner, offers: column(*(_line(inner, offer) for offer in offers), gap=0),
        "All are at rank 6.",
    )
    return stack(
        card(
            "Talent points to spend",
            Grid(*(_points_left(form, kind) for kind in POINT_BUDGETS), least=7),
            amount_buttons(form, "Points earned", *earning),
        ),
        card(
            "Buy the next rank",
            listing,
            starter_note(form, lambda: form.character.paths),
            hint="New paths, talents and training are under Build.",
        ),
    )


def _next_ranks(form: ArsForm) -> list[_NextRank]:
    details = form.evaluation.details
    paths = [
        _NextRank(priced.index, priced.path, priced.path.rank, priced.next_price)
        for priced in details.paths
        if priced.next_price
    ]
    stats = [
        _NextRank(stat, Entry(name=stat.label), form.evaluation[stat], priced.next_price)
        for stat, priced in details.stats.items()
        if priced.next_price
    ]
    return paths + stats


def _points_left(form: ArsForm, kind: Attribute) -> QWidget:
    left = live_label(
        form, lambda: numeral(form.evaluation.budgets[POINT_BUDGETS[kind]].left), "figure"
    )
    left.setWordWrap(False)
    return row(None, left, label(kind.label, "heading", wrap=False), None, margins=8, look="tile")


def _line(form: ArsForm, offer: _NextRank) -> QWidget:
    def can_afford() -> bool:
        return rules.can_afford(form.evaluation, offer.price)

    buy = action_button(form, "Raise", offer.buy, "arrow-fat-up", enabled=can_afford)
    buy.setAccessibleName(f"Raise {offer.entry.name} for {offer.price.text}")
    price = label(offer.price.text, "caption", wrap=False)
    return entry_line(offer.entry, next_rank(offer.rank_now), "", price, buy)
