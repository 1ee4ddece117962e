"""The tree of paths."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from herofolio_forms.games.ars_memoria.chances import next_rank
from herofolio_forms.games.ars_memoria.options import POINTS, ArsForm
from herofolio_forms.games.ars_memoria.powers import grants
from herofolio_forms.kit.basics import icon, label, styled, tool
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, dropdown, flag
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.kit.picker import Offer, Picker, picker
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import sized
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import CHILDREN, HIGHEST_RANK, NEEDS_PARENT, PathKind
from herofolio_rules.games.ars_memoria.creation import arranging, changes
from herofolio_rules.games.ars_memoria.details import PathRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Path

_MEANINGS = {
    PathKind.ARCHETYPE: "A broad calling. It holds classes and archetype skills.",
    PathKind.CLASS: "One way of following an archetype.",
    PathKind.ARCHETYPE_SKILL: "Something that all of an archetype can learn.",
    PathKind.CREATURE_TYPE: "What you are. It holds adaptations.",
    PathKind.ADAPTATION: "A gift of your creature type.",
    PathKind.GENERAL: "A craft or a study, open to anyone.",
}
_KINDS = tuple(Option(kind, kind.noun.capitalize()) for kind in _MEANINGS)
_DETAILS = ("kind", "parent", "pays", "description", "choices", "grants")
_DEEPEST = 3
_FIRST = (PathKind.CLASS, PathKind.CREATURE_TYPE)

Change = Callable[[ArsMemoriaCharacter], ArsMemoriaCharacter]


class _Paths(Rows[ArsMemoriaCharacter]):
    def add(self, item: object) -> None:
        """A class from a pack brings its archetype along."""
        offers = self._form.host.packs.offers(categories.PATHS)
        offered = [path for _, path in offers if isinstance(path, Path)]
        _grow(self._form, lambda c: changes.take_path(c, Path.model_validate(item), offered))

    def _make(self, index: int) -> tuple[ArsForm, QWidget]:
        """The whole row is indented, with its tag and its tools."""
        inner, widget = super()._make(index)
        if isinstance(layout := widget.layout(), QHBoxLayout):
            layout.insertWidget(0, _elbow(inner))
        return inner, widget


def _held(form: ArsForm) -> PathRow:
    rows: tuple[PathRow, ...] = form.evaluation.details.paths
    index = form.index
    return next(each for each in rows if each.index == index)


def _elbow(form: ArsForm) -> QWidget:
    def indent(depth: int) -> None:
        elbow.setText(glyph("arrow-elbow-down-right") if depth else "")
        sized(elbow, width=1.6 * depth)

    elbow = icon("arrow-elbow-down-right", "mark")
    elbow.setAlignment(Qt.AlignmentFlag.AlignRight)
    form.follow(lambda: min(_held(form).depth, _DEEPEST), indent)
    return column(elbow, None, margins=(0, 6, 0, 0))


def paths(form: ArsForm) -> QWidget:
    def roots() -> list[Offer]:
        kinds = [kind for kind in _MEANINGS if kind not in NEEDS_PARENT]
        return [_offer(kind, partial(rows.add, Path(kind=kind))) for kind in kinds]

    def of_kind(kind: PathKind) -> list[Offer]:
        return [
            Offer(
                path.name,
                " · ".join(filter(None, (path.parent, path.description))),
                STARTER if path.starter else pack,
                partial(rows.add, path),
            )
            for pack, path in form.host.packs.offers(categories.PATHS)
            if isinstance(path, Path) and path.kind is kind
        ]

    def suggestions(inner: ArsForm) -> QWidget:
        def choose(kind: PathKind) -> QWidget:
            empty = "No pack has one. Add a path of your own."
            widget = picker(f"Choose {kind.one}", partial(of_kind, kind), "books", empty)
            return styled(widget, "primary")

        def offered(kind: PathKind) -> QWidget:
            return when(inner, lambda: kind in _wanted(inner), lambda _: choose(kind))

        return flow(*map(offered, _FIRST))

    renaming = arranging.Renaming()
    rows: _Paths = _Paths(
        form,
        "paths",
        "path",
        partial(_path, renaming),
        empty="A class and a creature type make a good start. A class brings its archetype.",
        category=categories.PATHS,
        adders=[picker("Add a path", roots)],
        order=lambda: renaming.order(form.character),
        words=lambda path: f"{path.name} {path.kind.noun} {path.parent or ''}",
        page_size=8,
    )
    hint = "The first rank of a starting path is free. Each row shows the price of its next."
    return card("Paths", when(form, lambda: _wanted(form), suggestions), rows, hint=hint)


def _wanted(form: ArsForm) -> list[PathKind]:
    """The kinds that a new character is still without."""
    owned = {path.kind for path in form.character.paths}
    return [kind for kind in _FIRST if kind not in owned] if len(owned) < len(_FIRST) + 1 else []


def _offer(kind: PathKind, take: Callable[[], object]) -> Offer:
    return Offer(kind.noun.capitalize(), _MEANINGS[kind], "", take)


def _grow(form: ArsForm, change: Change) -> None:
    form.document.edit(lambda c: arranging.start_with(c, change(c)), "paths")


def _path(renaming: arranging.Renaming, form: ArsForm) -> QWidget:
    index, held = form.index, partial(_held, form)
    name = text(
        form,
        "name",
        "Path's name",
        "Name this path",
        bare=True,
        write=lambda character, typed: renaming.typed(character, index, typed),
    )
    rank = number(form, "rank", "Rank", least=1, most=HIGHEST_RANK, bare=True)
    starting = flag(form, "starting", "Starting", "You began play with it, so rank 1 is free.")
    top = row((name, 1), label("Rank", "caption", wrap=False), rank, gap=6)
    odds = live_label(form, lambda: next_rank(form.get("rank")))
    words = column(live_label(form, lambda: _prices(held())), odds, gap=0)
    under = row((words, 1), starting, *_tools(form, held), gap=2)
    return row_drawer(form, "path", _DETAILS, _details, top, under)


def _prices(held: PathRow) -> str:
    paid = "" if held.price.text == "free" else f"paid {held.price.text}"
    following = f"next rank {held.next_price.text}" if held.next_price else "at its highest"
    return " · ".join(filter(None, (held.path.kind.noun.capitalize(), paid, following)))


def _tools(form: ArsForm, held: Callable[[], PathRow]) -> tuple[QWidget, QWidget]:
    def add_under(kind: PathKind) -> None:
        _grow(form, lambda character: changes.add_under(character, form.index, kind))

    def offers() -> list[Offer]:
        kinds = [kind for kind in _MEANINGS if kind in CHILDREN[form.get("kind")]]
        return [_offer(kind, partial(add_under, kind)) for kind in kinds]

    def has_earlier() -> bool:
        parent = held().parent
        return any(
            r.parent == parent and r.index < form.index for r in form.evaluation.details.paths
        )

    add: QWidget = tool(
        "plus", "Add a path under this one", lambda: Picker(add, offers(), "").show()
    )
    move = partial(arranging.move_up, index=form.index)
    up = tool("arrow-up", "Move this path up", lambda: form.edit(move))
    form.follow(lambda: bool(CHILDREN[form.get("kind")]), add.setEnabled)
    form.follow(has_earlier, up.setEnabled)
    return add, up


def _details(form: ArsForm) -> QWidget:
    def homes() -> list[Option]:
        names = changes.parents_for(form.character, form.get("kind"))
        return [Option(None, "Nothing"), *(Option(name, name) for name in names)]

    return column(
        Grid(
            dropdown(form, "kind", "Kind", _KINDS),
            dropdown(form, "parent", "Sits under", homes, unset="An unnamed path"),
            dropdown(form, "pays", "Paid in", POINTS),
        ),
        paragraph(form, "description", "About this path", "What does it cover?", bare=True),
        paragraph(
            form,
            "choices",
            "Choices made",
            "Choices made within its ranks. You can retrain one in downtime.",
            bare=True,
        ),
        label("Traits and techniques that its ranks grant", "caption"),
        grants(form),
    )
