"""The card on which a character or a party is given a hack, or another version of its game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_desktop.games.game import Game
from herofolio_desktop.workspace.game_changes import other_version
from herofolio_desktop.workspace.interface import Recipient, Workspace
from herofolio_desktop.workspace.taking_games import take_carried_game
from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import option_card
from herofolio_forms.kit.layout import Grid, card, flow
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.party import Party

_BOOK = "By the book"
_HINT = "A hack changes the book's formulas, or adds to them. Make one, or drop its file here."


def game_card(workspace: Workspace, take: Callable[[Game], object], form: Form[Doc]) -> QWidget:
    """Make the card. `take` is called with the game that the player chooses."""
    return _GameCard(workspace, take).build(form)


class _GameCard:
    def __init__(self, workspace: Workspace, take: Callable[[Game], object]) -> None:
        self._workspace, self._games, self._take = workspace, workspace.services.games, take

    def build(self, form: Form[Doc]) -> QWidget:
        return built_from(form, partial(self._versions, form), self._card)

    def _versions(self, form: Form[Doc]) -> list[Game]:
        """Each game that the document could be played by, and the one that it is."""
        played_as, own = form.character.game, self._games.of(form.character)
        known = [game for game in self._games.values() if game.played_as == played_as]
        return known if own in known else [*known, own]

    def _card(self, form: Form[Doc], versions: list[Game]) -> QWidget:
        own = self._games.of(form.character)
        choices = {game.id: game for game in versions}
        cards = [self._option(form, game, game is own) for game in choices.values()]
        entry = self._workspace.services.game_files.of(own.id)
        caption = "Edit this game" if entry and not entry.shipped else "Hack this game"
        buttons = [button(caption, partial(self._hack, form, own), "wrench")]
        if newer := other_version(self._games, form.character):
            buttons.append(button("Change to my version…", partial(self._choose, form, newer)))
        if newer or own.id not in self._games:
            caption = "Make this my version…" if newer else "Add to my games"
            buttons.append(button(caption, partial(self._add, own)))
        can_be_hacked = self._games.is_built_in(own.played_as)
        parts = [Grid(*cards, columns=2, least=15), flow(*buttons)]
        return card("The game", *parts, hint=_HINT if can_be_hacked else "")

    def _option(self, form: Form[Doc], game: Game, chosen: bool) -> QWidget:
        built_in = self._games.is_built_in(game.id)
        title, hint = (_BOOK, game.title) if built_in else (game.title, game.pitch)
        choose = form.refresh if chosen else partial(self._choose, form, game)
        return option_card(form, title, hint, lambda: chosen, choose)

    def _choose(self, form: Form[Doc], game: Game) -> None:
        form.refresh()  # Qt has ticked the card, but the player may still say no.
        with messages.reporting(self._workspace.window()):
            self._take(game)

    def _hack(self, form: Form[Doc], game: Game) -> None:
        from herofolio_desktop.workspace.making_games import hack_game

        workspace, document = self._workspace, form.character
        name = "the party" if isinstance(document, Party) else document.name or "the character"
        with messages.reporting(workspace.window()):
            if workspace.tab:
                hack_game(workspace, game, Recipient(name, workspace.tab, self._take))

    def _add(self, game: Game) -> None:
        with messages.reporting(self._workspace.window()):
            take_carried_game(self._workspace, game)
