"""The choices that a table makes for all its characters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_desktop.library.pack_store import PackStore
from herofolio_desktop.workspace.sent_copies.excerpts import pack_behind, pack_tree
from herofolio_forms.binding.form import Form
from herofolio_forms.builder.common import adjustments
from herofolio_forms.builder.table_rules import rule_switches
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import option_card
from herofolio_forms.kit.layout import card, column, discard, fill, row, stack
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.model import checked_type
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.party import Party
from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.text.wording import counted, quoted

_NO_PACKS = "You have no packs for this game. See Content packs, in the Edit menu."


def table_choices(
    form: Form[Party],
    store: PackStore,
    flip_rule: Callable[[TableChoice], object],
    print_blanks: Callable[[], object],
) -> QWidget:
    """Make the page on which a party sets its game's options, its house rules and its packs."""
    intro = label(
        "Each new character starts from these, and one that differs gets a note.", "muted"
    )
    switches = rule_switches(form, store.game.rules().table_choices, flip_rule)
    hint = "Turning one on or off here does so for every member."
    rules_of_play = [card("Optional rules of play", *switches, hint=hint)] if switches else []
    content = stack(
        row((intro, 1), button("Print blanks and the guide", print_blanks, "printer")),
        store.game.table_form()(form),
        *rules_of_play,
        adjustments(form),
        *([form.host.game_card(form)] if form.host.game_card else []),
        card("Packs", _PackSwitches(form, store), hint="These go to the players with the party."),
        None,
    )
    sized(content, most_width=66)
    if hack := form.character.definition:
        from herofolio_forms.generated.relabelling import keep_relabelled
        from herofolio_rules.game_files.loading import LoadedGame

        keep_relabelled(content, checked_type(hack, LoadedGame), form)
    return row((content, 99), None, gap=0, margins=(3 * GAP, 2 * GAP))


class _PackSwitches(QFrame):
    """A switch for each pack, which follows the packs that come and go meanwhile."""

    def __init__(self, form: Form[Party], store: PackStore) -> None:
        super().__init__()
        self._form = form.inner()
        self._shown: QWidget = QFrame()
        self._layout = fill(QVBoxLayout(self), self._shown)
        self._store = store
        # The pack behind each one that the party holds, and what that was worked out from.
        self._behind: list[Pack | None] = []
        self._matched: object = None
        form.follow(self._present_and_removed, self._offer)
        form.watch(lambda: self._form.refresh())

    def _present_and_removed(self) -> tuple[list[Pack], list[str]]:
        packs, trees = self._store.own_and_imported, self._form.character.packs
        if (packs, trees) != self._matched:  # Large packs are too slow to match at every key.
            self._matched = (packs, trees)
            self._behind = [pack_behind(tree, packs) for tree in trees]
        removed = (tree for tree, pack in zip(trees, self._behind, strict=True) if pack is None)
        return packs, [str(tree.get("name", "")) for tree in removed]

    def _offer(self, present_and_removed: tuple[list[Pack], list[str]]) -> None:
        packs, removed = present_and_removed
        discard(self._shown)
        self._form = self._form.inner()
        lines = [*map(self._switch, packs), *map(self._line_for_removed, removed)]
        self._shown = column(*lines) if lines else label(_NO_PACKS, "empty")
        self._layout.addWidget(self._shown)

    def _line_for_removed(self, name: str) -> QWidget:
        words = label(f"{quoted(name)} is no longer among your packs, so it isn't sent.", "muted")
        return row((words, 1), button("Take it off the list", partial(self._take_off, name)))

    def _take_off(self, name: str) -> None:
        packs = self._form.character.packs
        self._form.set("packs", tuple(tree for tree in packs if tree.get("name", "") != name))

    def _switch(self, pack: Pack) -> QWidget:
        size = counted(sum(map(len, pack.entries.values())), "entry", "entries")
        included, toggle = partial(self._included, pack), partial(self._toggle, pack)
        return option_card(self._form, pack.name, size, included, toggle, switch=True)

    def _included(self, pack: Pack) -> bool:
        return pack in self._behind

    def _toggle(self, pack: Pack) -> None:
        held = zip(self._form.character.packs, self._behind, strict=True)
        others = tuple(tree for tree, behind in held if behind != pack)
        self._form.set("packs", others if self._included(pack) else (*others, pack_tree(pack)))
