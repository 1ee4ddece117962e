"""Loading what a first click needs, while the player is still looking at the start screen."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from herofolio_desktop.games.game import Game
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules.tuning import garbage

# The first paint comes before, and the window answers between two steps.
_BEGIN_AFTER_MS, _PAUSE_MS = 100, 2
# Each needs those before it, so that no one step is long.
_FOR_EVERY_GAME = (
    "pydantic",
    "pydantic.json_schema",
    "pydantic.main",
    "pydantic.fields",
    "herofolio_desktop.storage",
    "herofolio_desktop.library.closed_files",
    "herofolio_desktop.workspace.opening",
    "herofolio_desktop.workspace.beginning",
    "herofolio_desktop.start_screen.library_actions",
    "herofolio_desktop.tabs.choosing",
    "herofolio_desktop.tabs.editor",
)
_FOR_GAME_FILES = (
    "herofolio_rules.game_files.description",
    "herofolio_desktop.games.from_files",
    "herofolio_forms.generated.steps",
)


class WarmUp(QObject):
    """It changes nothing that is seen or stored, and it stops as soon as a tab is open."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window())
        self._workspace, self._services = workspace, workspace.services
        self._steps = self._list_steps()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_step)
        self._timer.start(_BEGIN_AFTER_MS)

    def _take_step(self) -> None:
        is_wanted = self._workspace.window().isVisible() and not self._workspace.open_tabs
        if is_wanted and (step := next(self._steps, None)):
            self._timer.start(_PAUSE_MS)
            step()
        else:
            garbage.finish_loading()

    def _list_steps(self) -> Iterator[Callable[[], object]]:
        yield from _imports(*_FOR_EVERY_GAME)
        yield lambda: self._services.renderer
        cards = list(self._services.catalogue.index.cards.values())
        played = {card.game for card in cards}
        for game in self._services.games.built_in:
            if game.id in played:
                yield from (game.rules, partial(_compile_model, game), game.form)
                yield partial(self._read_packs, game)
        if any(card.carried for card in cards):
            yield from _imports(*_FOR_GAME_FILES)
        if any(card.thumbnail for card in cards):
            yield from _imports("herofolio_rules.pictures.portraits")

    def _read_packs(self, game: Game) -> object:
        return self._services.packs(game).starter


def _imports(*modules: str) -> Iterator[Callable[[], object]]:
    return (partial(import_module, module) for module in modules)


def _compile_model(game: Game) -> None:
    game.rules().new()
