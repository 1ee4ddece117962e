"""The tree of paths."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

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
from herofolio_rules.text.wording import joined, with_article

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
# A path that is nested deeper is indented no further.
_DEEPEST = 3
# What a new character is offered first. A class brings an archetype, which makes three kinds.
_SUGGESTED_KINDS = (PathKind.CLASS, PathKind.CREATURE_TYPE)
_KINDS_AT_THE_START = 3


def paths(form: ArsForm) -> QWidget:
    """Make the step that shows the paths as a tree."""
    return _PathsCard(form).widget


class _PathsCard:
    """The list of paths, and the buttons that add one."""

    def __init__(self, form: ArsForm) -> None:
        self._form = form
        renaming = arranging.PathRenaming()
        rows = Rows(
            form,
            "paths",
            "path",
            partial(_path, renaming),
            empty="A class and a creature type make a good start. A class brings its archetype.",
            category=categories.PATHS,
            adders=[picker("Add a path", self._kinds_that_stand_alone)],
            order=lambda: renaming.order(form.character),
            words=lambda path: f"{path.name} {path.kind.noun} {path.parent or ''}",
            page_size=8,
            on_add=self._add,
            margin=_indent,
        )
        suggestions = when(form, self._kinds_to_suggest, self._suggestions)
        hint = "The first rank of a starting path is free. Each row shows the price of its next."
        self.widget = card("Paths", suggestions, rows, hint=hint)

    def _add(self, path: Path) -> None:
        """Add a path. A class from a pack brings its archetype along."""
        offered = [each for _, each in self._paths_in_packs()]
        _add_paths(self._form, lambda character: changes.take_path(character, path, offered))

    def _paths_in_packs(self) -> list[tuple[str, Path]]:
        offers = self._form.host.packs.offers(categories.PATHS)
        return [(pack, path) for pack, path in offers if isinstance(path, Path)]

    def _kinds_that_stand_alone(self) -> list[Offer]:
        kinds = [kind for kind in _MEANINGS if kind not in NEEDS_PARENT]
        return [_offer_kind(kind, partial(self._add, Path(kind=kind))) for kind in kinds]

    def _kinds_to_suggest(self) -> list[PathKind]:
        owned = {path.kind for path in self._form.character.paths}
        if len(owned) >= _KINDS_AT_THE_START:
            return []
        return [kind for kind in _SUGGESTED_KINDS if kind not in owned]

    def _suggestions(self, inner: ArsForm) -> QWidget:
        return flow(*(self._suggestion(inner, kind) for kind in _SUGGESTED_KINDS))

    def _suggestion(self, inner: ArsForm, kind: PathKind) -> QWidget:
        return when(inner, lambda: kind in self._kinds_to_suggest(), lambda _: self._chooser(kind))

    def _chooser(self, kind: PathKind) -> QWidget:
        caption = f"Choose {with_article(kind.noun)}"
        empty = "No pack has one. Add a path of your own."
        return styled(picker(caption, partial(self._offers, kind), "books", empty), "primary")

    def _offers(self, kind: PathKind) -> list[Offer]:
        return [
            Offer(
                path.name,
                joined(" · ", path.parent, path.description),
                STARTER if path.starter else pack,
                partial(self._add, path),
            )
            for pack, path in self._paths_in_packs()
            if path.kind is kind
        ]


def _offer_kind(kind: PathKind, take: Callable[[], object]) -> Offer:
    return Offer(kind.noun.capitalize(), _MEANINGS[kind], "", take)


def _add_paths(form: ArsForm, add: Callable[[ArsMemoriaCharacter], ArsMemoriaCharacter]) -> None:
    form.document.edit(lambda before: arranging.mark_starting_paths(before, add(before)), "paths")


def _evaluated(form: ArsForm) -> PathRow:
    """What has been worked out about the path whose row this is."""
    index = form.index
    return next(each for each in form.evaluation.details.paths if each.index == index)


def _indent(form: ArsForm) -> QWidget:
    elbow = icon("arrow-elbow-down-right", "mark")
    elbow.setAlignment(Qt.AlignmentFlag.AlignRight)

    def show(depth: int) -> None:
        elbow.setText(glyph("arrow-elbow-down-right") if depth else "")
        sized(elbow, width=1.6 * depth)

    form.follow(lambda: min(_evaluated(form).depth, _DEEPEST), show)
    return column(elbow, None, margins=(0, 6, 0, 0))


def _path(renaming: arranging.PathRenaming, form: ArsForm) -> QWidget:
    name = text(
        form,
        "name",
        "Path's name",
        "Name this path",
        bare=True,
        write=lambda character, typed: renaming.rename(character, form.index, typed),
    )
    rank = number(form, "rank", "Rank", least=1, most=HIGHEST_RANK, bare=True)
    starting = flag(form, "starting", "Starting", "You began play with it, so rank 1 is free.")
    top = row((name, 1), label("Rank", "caption", wrap=False), rank, gap=6)
    odds = live_label(form, lambda: next_rank(form.get("rank")))
    words = column(live_label(form, lambda: _describe_prices(_evaluated(form))), odds, gap=0)
    under = row((words, 1), starting, _add_under_button(form), _move_up_button(form), gap=2)
    return row_drawer(form, "path", _DETAILS, _details, top, under)


def _describe_prices(priced: PathRow) -> str:
    paid = "" if priced.price.is_free else f"paid {priced.price.text}"
    following = f"next rank {priced.next_price.text}" if priced.next_price else "at its highest"
    return joined(" · ", priced.path.kind.noun.capitalize(), paid, following)


def _add_under_button(form: ArsForm) -> QWidget:
    def show_kinds() -> None:
        kinds = [kind for kind in _MEANINGS if kind in CHILDREN[form.get("kind")]]
        offers = [_offer_kind(kind, partial(_add_under, form, kind)) for kind in kinds]
        Picker(add, offers, "").show()

    add = tool("plus", "Add a path under this one", show_kinds)
    form.follow(lambda: bool(CHILDREN[form.get("kind")]), add.setEnabled)
    return add


def _add_under(form: ArsForm, kind: PathKind) -> None:
    _add_paths(form, lambda character: changes.add_under(character, form.index, kind))


def _move_up_button(form: ArsForm) -> QWidget:
    def has_earlier_sibling() -> bool:
        this, every = _evaluated(form), form.evaluation.details.paths
        return any(other.parent == this.parent and other.index < this.index for other in every)

    move = partial(arranging.move_up, index=form.index)
    up = tool("arrow-up", "Move this path up", lambda: form.edit(move))
    form.follow(has_earlier_sibling, up.setEnabled)
    return up


def _details(form: ArsForm) -> QWidget:
    def possible_parents() -> list[Option]:
        names = changes.parents_for(form.character, form.get("kind"))
        return [Option(None, "Nothing"), *(Option(name, name) for name in names)]

    return column(
        Grid(
            dropdown(form, "kind", "Kind", _KINDS),
            dropdown(form, "parent", "Sits under", possible_parents, unset="An unnamed path"),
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
