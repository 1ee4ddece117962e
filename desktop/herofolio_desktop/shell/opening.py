"""Turning a file, an example or a recovered draft into a tab."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from herofolio_desktop import disk, storage
from herofolio_desktop.games import GAMES, RULES, Game
from herofolio_desktop.library.index import Card
from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.library.recovery import Draft, drop_draft
from herofolio_desktop.shell import dialogs
from herofolio_desktop.tabs.editor import PICTURES, Editor
from herofolio_desktop.tabs.tab import Tab
from herofolio_forms.kit.focus import stops
from herofolio_rules import edits, kinds
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.packs import Pack
from herofolio_rules.party import Party, party_rules
from herofolio_rules.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window

_CHILDREN_ONLY = Qt.FindChildOption.FindDirectChildrenOnly


def make_tab(
    window: Window,
    character: Character,
    path: Path | None = None,
    data: bytes = b"",
    *,
    new: bool = False,
) -> Tab:
    try:
        return _add_tab(window, KeptFile(window.services.home, character, path, data), new)
    finally:
        # A tab is built in its place, where a fault would leave half of it.
        for tab in window.screens.findChildren(Tab, options=_CHILDREN_ONLY):
            if tab not in window.open_tabs:
                tab.setParent(None)


def _add_tab(window: Window, file: KeptFile, new: bool) -> Tab:
    character = file.saved
    if isinstance(character, Party):
        from herofolio_desktop.tabs.party_view import PartyView

        party = window.add_tab(PartyView(window, file, new))
        (party if character.name else party.name_field).setFocus()
        return party
    if kinds.kind_of(character) == "encounter":
        from herofolio_desktop.tabs.encounter_view import EncounterView

        encounter = window.add_tab(EncounterView(window, file, new))
        (encounter if character.name else next(stops(encounter))).setFocus()
        return encounter
    if kinds.kind_of(character) != "character" and (kind := RULES[character.game]().opponent):
        from herofolio_desktop.tabs.opponent_view import OpponentView

        opponent = window.add_tab(OpponentView(window, kind(), file, new))
        opponent.go_to("name", focus=not character.name)
        return opponent
    editor = Editor(window, file, new)
    window.add_tab(editor)
    if character.name:
        editor.builder.page.setFocus()
    editor.builder.go_to("name", focus=not character.name)
    return editor


def start_character(window: Window, game: Game) -> None:
    make_tab(window, edits.with_new_id(game.rules().character()), new=True)


def start_surprise(window: Window, game: Game) -> None:
    from herofolio_desktop.inventing import random_character

    with dialogs.busy():
        character = edits.with_new_id(random_character(game, None))
    make_tab(window, character, new=True).save()


def start_party(window: Window, game: Game) -> None:
    make_tab(window, edits.with_new_id(party_rules(game.rules()).character()), new=True)


def start_encounter(window: Window, game: Game, party: Party | None = None) -> None:
    from herofolio_desktop.tabs.encounter_view import EncounterView
    from herofolio_rules.encounter.model import Encounter, Side

    tab = make_tab(window, edits.with_new_id(Encounter(game=game.id)), new=True)
    if party and isinstance(tab, EncounterView):
        tab.add(party.members, Side.PARTY)


def start_opponent(window: Window, game: Game) -> None:
    if kind := game.rules().opponent:
        make_tab(window, edits.with_new_id(kind().rules.character()), new=True)


def open_example(window: Window, game: Game) -> None:
    """It joins the library only if it is saved."""
    make_tab(window, edits.with_new_id(storage.load(game.example)))


def open_file(window: Window, path: Path) -> None:
    if tab := window.tab_for(path):
        window.bring_forward(tab)
        return
    if path.suffix.lower() in PICTURES:
        if not window.editor:
            raise HerofolioError(f"{path}: open a character first, to give it this portrait.")
        window.editor.take_portrait(path)
        return
    if disk.is_pdf(path):
        _open_pdf(window, path)
        return
    thing, data = storage.load_any(path)
    if isinstance(thing, Pack):
        _take_pack(window, thing, path)
    elif isinstance(thing, Party) and not window.services.library.holds(path):
        _take_party(window, thing, path)
    else:
        window.services.opened(path)
        make_tab(window, thing, path, data)


def restore_draft(window: Window, draft: Draft) -> None:
    data = draft.read()
    with disk.reporting(draft.file, "read"):
        edited = kinds.read_any(data, RULES)
        if isinstance(edited, Pack):
            raise HerofolioError("this is not a character.")
    tab = _reopen(window, draft.original, edited) or make_tab(window, _blank(edited))
    tab.become(edited)
    tab.autosave.flush()
    # Until the edits are in the file or in a new draft, the old draft is all there is.
    if tab.autosave.safe:
        drop_draft(draft.file)


def party_of(window: Window, character: Character) -> Party | None:
    """The party that lists `character`: an open one, or else one in the library."""

    def lists(party: Party | Card) -> bool:
        return party.game == character.game and character.id in party.members

    for party in (tab.document.character for tab in window.open_tabs):
        if isinstance(party, Party) and lists(party):
            return party
    for card in filter(lists, window.services.catalogue.index.in_library()):
        try:
            stored = None if window.tab_for(card.path) else storage.load_document(card.path)[0]
        except HerofolioError:
            continue  # Its card says what is wrong with it.
        if isinstance(stored, Party):
            return stored
    return None


def _reopen(window: Window, path: Path | None, edited: Character) -> Tab | None:
    try:
        stored, data = storage.load_document(path) if path else (None, b"")
    except HerofolioError:
        return None
    if not path or stored is None or type(stored) is not type(edited) or stored.id != edited.id:
        return None
    tab = window.tab_for(path) or make_tab(window, stored, path, data)
    window.bring_forward(tab)
    return tab


def _blank(edited: Character) -> Character:
    return type(edited)(game=edited.game, id=edited.id)


def _open_pdf(window: Window, path: Path) -> None:
    """No tab has the PDF as its file, so none can be saved over it."""
    from herofolio_desktop.shell.returned import reviewed
    from herofolio_desktop.tabs.party_intake import settle_twin, twin_of

    with dialogs.busy():
        found = storage.load_pdf(path)
    window.services.folder = path.parent
    for returned in found:
        if (character := reviewed(window, returned)) is None:
            continue
        if same := next((t for t in window.open_tabs if t.document.character == character), None):
            window.bring_forward(same)
        elif twin := twin_of(window, character):
            if kept := settle_twin(window, twin.path, character):
                open_file(window, kept)
        elif character == returned.printed:
            make_tab(window, character, new=True)
        else:
            make_tab(window, character, new=True).save()


def _take_pack(window: Window, pack: Pack, path: Path) -> None:
    from herofolio_desktop.shell.pack_dialog import import_pack

    if taken := import_pack(window, window.services.packs, pack, path.stem):
        window.services.tell(f"{quoted(taken.name)} is among your {GAMES[pack.game].title} packs.")


def _take_party(window: Window, party: Party, path: Path) -> None:
    """A party that was sent round joins the library, or brings our copy of it up to date."""
    from herofolio_desktop.shell.pack_dialog import import_pack
    from herofolio_desktop.tabs.party_intake import take_copy

    services = window.services
    for pack in kinds.packs_of(party, RULES):
        if pack not in services.packs(pack.game).packs.values():
            import_pack(window, services.packs, pack, party.name or path.stem)
    if kept := take_copy(window, party):
        open_file(window, kept)
