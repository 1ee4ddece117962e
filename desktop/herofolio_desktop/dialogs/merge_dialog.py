"""The merge screen, on which the player decides wherever two copies disagree."""

from enum import IntEnum
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.dialogs.conflict_card import ConflictCard
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.copies import MergeDecision, MergeQuestion, NoMerge
from herofolio_desktop.library.index import LibraryIndex
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import LayoutPart, fill, row
from herofolio_forms.look.theme import Theme
from herofolio_rules.documents.merging import Conflict, Pick
from herofolio_rules.text.wording import counted, quoted

# Two copies may differ in thousands of places, and each card takes a while to build.
_CARDS_AT_A_TIME = 25


class _Result(IntEnum):
    CANCELLED = 0
    MERGE = 1
    SEPARATE = 2


class MergeDialog(Dialog):
    """Asks one `Question`. Until the player picks, each conflict keeps as much as it can."""

    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        game: Game,
        index: LibraryIndex,
        question: MergeQuestion,
    ) -> None:
        super().__init__(parent, f"Merge two copies of {quoted(question.here.name, 'this')}")
        self._theme, self._accent = theme, game.accent
        self.question = question
        name_of = partial(_name_in, index)
        self.conflicts = [conflict.with_names(name_of) for conflict in question.conflicts]
        self._picks = question.first_picks()
        self._portraits = (question.here.portrait, question.copy.document.portrait)
        self._cards: dict[str, ConflictCard] = {}
        self._follow_theme()
        theme.changed.connect(self._follow_theme)
        listed = QFrame()
        self._list = fill(QVBoxLayout(listed))
        self._more = button("Show more", self._show_more, "caret-down", "quiet")
        self._show_more()

        words = _introduction(question)
        self.setAccessibleDescription(words)
        body: list[LayoutPart] = [label(words, "muted")]
        if len(self.conflicts) > 1:
            mine, theirs = (side.lower() for side in question.copy.sides)
            body.append(
                row(
                    (label(counted(len(self.conflicts), "thing") + " to decide", "caption"), 1),
                    button(f"All {mine}", partial(self._pick_all, Pick.HERE), look="fix"),
                    button(f"All {theirs}", partial(self._pick_all, Pick.THERE), look="fix"),
                )
            )
        body += [listed, self._more]
        if question.taken:
            body += [label("Taken without any conflict", "caption"), change_list(question.taken)]
        buttons: list[LayoutPart] = [None, button("Cancel", self.reject)]
        if question.copy.may_be_another:
            buttons.insert(
                0, button("Keep them apart", partial(self.done, _Result.SEPARATE), "copy")
            )
        merge = main_button(button("Merge", partial(self.done, _Result.MERGE), "git-merge"))
        self.compose([*body, None], [*buttons, merge], 54)
        merge.setFocus()

    def decide(self) -> MergeDecision:
        """Show the screen, and return what the player decided."""
        answer = self.run()
        if answer == _Result.MERGE:
            return self._picks
        return NoMerge.SEPARATE if answer == _Result.SEPARATE else NoMerge.CANCEL

    def _follow_theme(self) -> None:
        """The system may turn dark or light while the player is deciding."""
        self.setStyleSheet(self._theme.accent_style(self._accent))
        self._marker = QColor(self._theme.colours()["notice"])
        for card in self._cards.values():
            card.mark_differences(self._marker)

    def _show_more(self) -> None:
        shown = len(self._cards)
        for conflict in self.conflicts[shown : shown + _CARDS_AT_A_TIME]:
            portraits = self._portraits if conflict.is_portrait else ("", "")
            sides, choose = self.question.copy.sides, partial(self._pick, conflict)
            card = ConflictCard(conflict, sides, choose, portraits)
            card.mark_differences(self._marker)
            card.display(self._picks[conflict.key])
            self._cards[conflict.key] = card
            self._list.addWidget(card)
        if len(self._cards) == len(self.conflicts):
            self._more.hide()

    def _pick(self, conflict: Conflict, pick: Pick) -> None:
        self._picks[conflict.key] = pick
        if card := self._cards.get(conflict.key):
            card.display(pick)

    def _pick_all(self, pick: Pick) -> None:
        for conflict in self.conflicts:
            self._pick(conflict, pick)


def ask_player(
    parent: QWidget, theme: Theme, games: GameRegistry, index: LibraryIndex, question: MergeQuestion
) -> MergeDecision:
    """Show the merge screen, and return what the player decided."""
    return MergeDialog(parent, theme, games.of(question.here), index, question).decide()


def _name_in(index: LibraryIndex, id: str) -> str:
    cards = index.with_id(id)
    return cards[0].title if cards else "Somebody who isn't in your library"


def _introduction(question: MergeQuestion) -> str:
    source = question.copy.source
    if question.copy.guessed:
        task = f"The character in {source} has the name of one of yours. Merge if it is the same."
    elif question.related:
        task = f"Your copy and {source} have both changed what is below. Choose what to keep."
    else:
        task = f"Your copy and {source} differ, and it isn't known which changed. Choose for each."
    return f"{task} Both stay among the earlier versions, and Undo takes the merge back."
