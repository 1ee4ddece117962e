"""The games that a running program knows.

The command line, the public functions and the window each make a registry of their own, and hand it
to whatever needs a game.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from herofolio_desktop.games.game import Game
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_rules.documents.document import Document
    from herofolio_rules.evaluation.results import Evaluation
    from herofolio_rules.evaluation.rules import AnyRules


class GameRegistry(Mapping[str, Game]):
    """Games by their ids, in the order in which they were added."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self._games: dict[str, Game] = {}
        self._rules: dict[str, Callable[[], AnyRules]] = {}
        self._watchers: list[Callable[[Game], object]] = []
        for game in games:
            self.add(game)

    def __getitem__(self, game_id: str) -> Game:
        return self._games[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def add(self, game: Game) -> None:
        """Add a game and tell the watchers. An id that is taken is refused."""
        if game.id in self._games:
            raise HerofolioError(f"{self[game.id].title} already has the id “{game.id}”.")
        self._games[game.id] = game
        self._rules[game.id] = game.rules
        for watcher in self._watchers:
            watcher(game)

    def watch(self, watcher: Callable[[Game], object]) -> None:
        """Call `watcher` with each game that is added from now on."""
        self._watchers.append(watcher)

    @property
    def rules(self) -> Mapping[str, Callable[[], AnyRules]]:
        """What loads each game's rules, by its id, for reading files. It stays up to date."""
        return self._rules

    def rules_of(self, document: Document) -> AnyRules:
        """The rules that evaluate a document, whatever its kind."""
        rules = self[document.game].rules()
        if isinstance(document, rules.character):  # A plain character needn't load the other kinds.
            return rules
        from herofolio_rules.evaluation.kinds import rules_for

        return rules_for(document, rules)

    def evaluate(self, document: Document) -> Evaluation:
        """Work out a document's values, budgets and problems by its own game's rules."""
        return self.rules_of(document).evaluate(document)
