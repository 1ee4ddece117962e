"""What a GM does in the window: a party, an opponent and a fight, each printed."""

from pathlib import Path
from typing import TypeVar

from herofolio_desktop import storage
from herofolio_desktop.games.game import Game
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.shell.window import Window
from herofolio_desktop.smoke.driving import (
    SmokeFailure,
    answer,
    choose_file,
    expect,
    pause,
    press,
    see_preview,
)
from herofolio_desktop.smoke.pdfs import read_back
from herofolio_desktop.tabs.encounter.view import EncounterView
from herofolio_desktop.tabs.opponent_view import OpponentView
from herofolio_desktop.tabs.party.view import PartyView
from herofolio_desktop.tabs.tab import AnyTab
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Side

T = TypeVar("T", bound=AnyTab)

_OPPONENT = "Cellar Rat"


def try_for_the_gm(window: Window, rival: Character, files: Path) -> None:
    """The game's example is the party. It fights `rival`, who is in the library."""
    game = window.services.games[rival.game]
    opponents = [rival]
    if game.opponent:
        opponents.append(_try_opponent(window, game, files))

    window.new_party(game)
    party = _front(window, PartyView)
    party.take_dropped([game.example])
    _export(
        window,
        files / f"{game.id}-party.pdf",
        storage.load(game.example, window.services.games).name,
    )

    press(party, "Start an encounter")
    fight = _front(window, EncounterView)
    fight.add([each.id or "" for each in opponents], Side.OPPONENTS)
    press(fight, "Start the fight")
    first = fight.encounter
    press(fight, "Next turn")
    # A random rival may bring followers.
    under_way = len(first.combatants) > len(opponents) and first.fighting
    expect(under_way and fight.encounter != first, f"{game.title}'s fight has no second turn.")
    fight.autosave.flush()
    kept = fight.path and storage.load_document(fight.path, window.services.games)[0]
    expect(kept == fight.encounter, "The library doesn't hold the encounter.")
    pause()  # New rows are laid out at the next turn of the event loop.
    window.grab().save(str(files / f"{game.id}-encounter.png"))
    _export(window, files / f"{game.id}-encounter.pdf", *(each.name for each in opponents))
    for tab in (fight, party):
        expect(window.close_tab(tab), f"“{tab.title}” didn't close.")


def _try_opponent(window: Window, game: Game, files: Path) -> Character:
    window.new_opponent(game)
    tab = _front(window, OpponentView)
    tab.document.edit(lambda opponent: edits.put(opponent, "name", _OPPONENT))
    if not tab.preview.isVisible():  # A small screen shows the form or the card.
        window.do("preview")
    see_preview(tab.preview, tab.job)
    _export(window, files / f"{game.id}-opponent.pdf", _OPPONENT)
    opponent = tab.document.character
    expect(window.close_tab(tab), f"{game.title}'s opponent didn't close.")
    return opponent


def _front(window: Window, kind: type[T]) -> T:
    pause()
    if not isinstance(window.tab, kind):
        raise SmokeFailure(f"No {kind.__name__} opened.")
    return window.tab


def _export(window: Window, path: Path, *words: str) -> None:
    """Export the tab in front through the print screen, and expect `words` in the PDF."""

    def export(dialog: PrintDialog) -> None:
        see_preview(dialog.preview, dialog.job)
        choose_file(lambda: press(dialog, "Export PDF"), path)
        read_back(path.name, path.read_bytes(), dialog.job.paper.size, *words)

    answer(lambda: window.do("print"), PrintDialog, export)
