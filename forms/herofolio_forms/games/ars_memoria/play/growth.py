"""Earning talent points, and buying the next rank of a stat or a path."""

from collections.abc import Sequence
from dataclasses import dataclass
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
from herofolio_rules.games.ars_memoria.details import Details, Price
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import growth as rules
from herofolio_rules.text.wording import numeral


@dataclass(frozen=True)
class _Raise:
    """`subject` is a stat, or a path's place among the character's."""

    subject: Stat | int
    entry: Entry
    rank: int
    price: Price

    def buy(self, character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
        if isinstance(self.subject, Stat):
            return rules.raise_stat(character, self.subject)
        return rules.raise_path(character, self.subject)


def growth(form: ArsForm) -> QWidget:
    def raises() -> list[_Raise]:
        details: Details = form.evaluation.details
        stats = [
            _Raise(stat, Entry(name=stat.label), form.evaluation[stat], held.next_price)
            for stat, held in details.stats.items()
            if held.next_price
        ]
        paths = [
            _Raise(held.index, held.path, held.path.rank, held.next_price)
            for held in details.paths
            if held.next_price
        ]
        return [*paths, *stats]

    earning = [(f"Earn {kind.label}", partial(rules.earn, kind=kind)) for kind in POINT_BUDGETS]
    listing = searchable_list(
        form, "Find a path or a stat", raises, lambda r: r.entry.name, _lines, "All are at rank 6."
    )
    return stack(
        card(
            "Talent points to spend",
            Grid(*(_left(form, kind) for kind in POINT_BUDGETS), least=7),
            amount_buttons(form, "Points earned", *earning),
        ),
        card(
            "Buy the next rank",
            listing,
            starter_note(form, lambda: form.character.paths),
            hint="New paths, talents and training are under Build.",
        ),
    )


def _left(form: ArsForm, kind: Attribute) -> QWidget:
    left = live_label(
        form, lambda: numeral(form.evaluation.budgets[POINT_BUDGETS[kind]].left), "figure"
    )
    left.setWordWrap(False)
    return row(None, left, label(kind.label, "heading", wrap=False), None, margins=8, look="tile")


def _lines(form: ArsForm, raises: Sequence[_Raise]) -> QWidget:
    def one(each: _Raise) -> QWidget:
        def affordable() -> bool:
            return rules.affordable(form.evaluation, each.price)

        buy = action_button(form, "Raise", each.buy, "arrow-fat-up", enabled=affordable)
        buy.setAccessibleName(f"Raise {each.entry.name} for {each.price.text}")
        price = label(each.price.text, "caption", wrap=False)
        return entry_line(each.entry, next_rank(each.rank), "", price, buy)

    return column(*map(one, raises), gap=0)
