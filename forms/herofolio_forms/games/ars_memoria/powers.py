"""Traits and techniques, whether a rank grants them or they are bought as talents."""

from collections.abc import Callable
from typing import cast

from PySide6.QtWidgets import QVBoxLayout, QWidget

from herofolio_forms.games.ars_memoria.details import where_it_applies
from herofolio_forms.games.ars_memoria.options import POINTS, RESOURCES, ArsForm
from herofolio_forms.kit.basics import Elided, cut_short, label, set_tip
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, dropdown, one_of
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, captioned, card, column, discard, fill, row, stack
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, TalentKind, UseTime
from herofolio_rules.games.ars_memoria.creation.powers import summary
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import Grant, Talent

_KINDS = (
    Option(TalentKind.TRAIT, "Trait", "Always at work. It can change the d20 or the d6."),
    Option(TalentKind.TECHNIQUE, "Technique", "Something that you do, often at a cost."),
)
_USES = (
    Option(UseTime.ACTION, "Action: your one act in a round"),
    Option(UseTime.PREFIX, "Prefix: just before your action"),
    Option(UseTime.SUFFIX, "Suffix: just after your action"),
    Option(UseTime.REACTION, "Reaction: in the opponents' round"),
)
_DETAILS = ("kind", "description", "use", "spends", "bonds", "d20", "d6")
_MOST_LISTED = 10


def talents(form: ArsForm) -> QWidget:
    rows = Rows(
        form,
        "talents",
        "talent",
        _talent,
        new=Talent(),
        empty="None yet. A character can do without: ranks grant plenty for free.",
        category=categories.TALENTS,
        words=lambda talent: f"{talent.name} {categories.TALENTS.summary(talent)}",
        page_size=8,
    )
    return stack(
        card("Talents", rows, hint="Most cost one talent point."),
        when(form, lambda: _free(form), _granted),
    )


def _free(form: ArsForm) -> list[PowerRow]:
    return [each for each in form.evaluation.details.powers if isinstance(each.power, Grant)]


def _granted(form: ArsForm) -> QWidget:
    def tiles(free: list[PowerRow]) -> None:
        while old := layout.itemAt(0):
            discard(cast("QWidget", old.widget()))
        layout.addWidget(Grid(*map(_tile, free), columns=2, least=16))

    def rest() -> str:
        more = len(_free(form)) - _MOST_LISTED
        ours = any(each.power.starter for each in _free(form))
        lines = [f"And {more} more, all in Play and on the sheet."] if more > 0 else []
        return " ".join([*lines, f"† {STARTER}."] if ours else lines)

    holder = QWidget()
    layout = fill(QVBoxLayout(holder))
    form.follow(lambda: _free(form)[:_MOST_LISTED], tiles)
    hint = "To change one, open the details of its path."
    return card("Free with your ranks", holder, live_label(form, rest), hint=hint)


def _tile(held: PowerRow) -> QWidget:
    name = f"{held.power.name} {'†' * held.power.starter}"
    top = row((Elided(name, "heading"), 1), label(cut_short(held.source, 9), "caption", wrap=False))
    tile = column(top, Elided(held.summary, "small"), gap=0, margins=(12, 8), look="tile")
    set_tip(tile, held.power.description)
    return tile


def grants(form: ArsForm) -> QWidget:
    """What each rank of the path at `form` gives."""

    def grant(inner: ArsForm) -> QWidget:
        def words() -> str:
            reached = "" if inner.get("rank") <= form.get("rank") else " · not reached yet"
            return f"Rank {inner.get('rank')} · {summary(inner.get())}{reached}"

        def rank(part: ArsForm) -> QWidget:
            return number(part, "rank", "Granted at rank", least=1, most=HIGHEST_RANK)

        return _power(inner, "grant", words, ("rank",), rank)

    return Rows(form, "grants", "grant", grant, new=Grant(), page_size=6)


def _talent(form: ArsForm) -> QWidget:
    def price(inner: ArsForm) -> QWidget:
        def paths() -> list[Option]:
            names = dict.fromkeys(path.name for path in inner.character.paths if path.name.strip())
            return [Option(None, "No path"), *(Option(name, name) for name in names)]

        cost = number(inner, "cost", "Price", least=0, bare=True)
        pays = dropdown(inner, "pays", "Paid in", POINTS, bare=True)
        return Grid(
            dropdown(inner, "path", "Belongs to", paths),
            captioned("Price", row(cost, (pays, 1))),
            least=16,
        )

    def words() -> str:
        return categories.TALENTS.summary(form.get())

    return _power(form, "talent", words, ("path", "cost", "pays"), price)


def _power(
    form: ArsForm,
    noun: str,
    words: Callable[[], str],
    keys: tuple[str, ...],
    source: Callable[[ArsForm], QWidget],
) -> QWidget:
    def details(inner: ArsForm) -> QWidget:
        def is_trait() -> bool:
            return inner.get("kind") is TalentKind.TRAIT

        return column(
            Grid(one_of(inner, "kind", _KINDS, "Kind"), _draw(inner, "bonds", "Bonds"), least=16),
            where_it_applies(inner, is_trait, ("d20", "d6"), _dice),
            where_it_applies(inner, lambda: not is_trait(), ("use", "spends"), _use),
            source(inner),
            paragraph(inner, "description", "What it does", bare=True),
        )

    name = text(form, "name", f"{noun.title()}'s name", f"Name this {noun}", bare=True)
    unnamed = not form.get("name")
    return row_drawer(
        form, noun, (*_DETAILS, *keys), details, name, live_label(form, words), opened=unnamed
    )


def _dice(form: ArsForm) -> QWidget:
    return Grid(
        number(form, "d20", "Adds to the d20 of a check"),
        number(form, "d6", "Adds to the d6 of magnitude"),
        least=12,
    )


def _use(form: ArsForm) -> QWidget:
    return Grid(dropdown(form, "use", "Used as", _USES), _draw(form, "spends", "Costs"), least=16)


def _draw(form: ArsForm, key: str, caption: str) -> QWidget:
    amount = number(form, f"{key}.amount", f"{caption}: amount", least=0, bare=True)
    resource = dropdown(form, f"{key}.resource", f"{caption}: resource", RESOURCES, bare=True)
    return captioned(caption, row(amount, (resource, 1)))
