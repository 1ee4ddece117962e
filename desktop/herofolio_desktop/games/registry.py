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
        self._watchers: list[Callable[[Game], object]] = []
        for game in games:
            self.add(game)
        # Those that a game file can extend.
        self.built_in = tuple(self._games.values())
        # Takes the place of a carried game file that can't be read.
        self.stand_in: Game | None = None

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
        self.put(game)

    def put(self, game: Game) -> None:
        """Add a game, or another version of one that came from a file, and tell the watchers."""
        self._games[game.id] = game
        for watcher in self._watchers:
            watcher(game)

    def remove(self, game_id: str) -> None:
        """Take away a game that came from a file, and tell the watchers."""
        game = self._games.pop(game_id)
        for watcher in self._watchers:
            watcher(game)

    def is_built_in(self, game_id: str) -> bool:
        return any(game.id == game_id for game in self.built_in)

    def watch(self, watcher: Callable[[Game], object]) -> None:
        """Call `watcher` with each game that is added, replaced or removed from now on."""
        self._watchers.append(watcher)

    @property
    def rules(self) -> GamesRules:
        """What loads each game's rules, by its id, for reading files. It stays up to date."""
        return GamesRules(self)

    def of(self, document: Document) -> Game:
        """The game that a document is played by: the one that it carries, or else one of ours."""
        return self.from_text(document.definition) if document.definition else self[document.game]

    def from_text(self, text: str) -> Game:
        """The game that a game file's text describes. It isn't added."""
        from herofolio_desktop.games.from_files import game_from_text

        return game_from_text(text, self.built_in)

    def rules_of(self, document: Document) -> AnyRules:
        """The rules that evaluate a document, whatever its kind."""
        rules = self.of(document).rules()
        if isinstance(document, rules.character):  # A plain character needn't load the other kinds.
            return rules
        from herofolio_rules.evaluation.kinds import rules_for

        return rules_for(document, rules)

    def evaluate(self, document: Document) -> Evaluation:
        """Work out a document's values, budgets and problems by its own game's rules."""
        return self.rules_of(document).evaluate(document)


class GamesRules(Mapping[str, "Callable[[], AnyRules]"]):
    """A registry as the `Schemas` by which files are read."""

    def __init__(self, games: GameRegistry) -> None:
        self._games = games

    def __getitem__(self, game_id: str) -> Callable[[], AnyRules]:
        return self._games[game_id].rules

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def of_game_file(self, text: str) -> AnyRules:
        try:
            return self._games.from_text(text).rules()
        except HerofolioError:
            if self._games.stand_in is None:
                raise
            return self._games.stand_in.rules()
