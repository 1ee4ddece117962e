"""Turning a file, an example or a recovered draft into a tab."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.games import GAMES, RULES, Game
from herofolio_desktop.library.history import add_received
from herofolio_desktop.library.index import Card
from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.library.meeting import Copy, Outcome
from herofolio_desktop.library.recovery import Draft, drop_draft
from herofolio_desktop.picture_files import is_picture
from herofolio_desktop.tabs.editor import Editor
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.interface import OpenTab
from herofolio_desktop.workspace.merging import Meeting, announce, keep_apart
from herofolio_desktop.workspace.rescue import offer_versions
from herofolio_forms.kit.focus import stops
from herofolio_rules.documents import edits, kinds
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.party import Party, party_rules
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_rules.printed.filled import Returned

_CHILDREN_ONLY = Qt.FindChildOption.FindDirectChildrenOnly


class _Flat(StrEnum):
    AS_PRINTED = "Open it without what was typed"
    CANCEL = "Cancel"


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

    with messages.busy():
        character = edits.with_new_id(random_character(game, None))
    make_tab(window, character, new=True).save()


def start_party(window: Window, game: Game) -> None:
    make_tab(window, edits.with_new_id(party_rules(game.rules()).character()), new=True)


def start_encounter(window: Window, game: Game, party: Party | None = None) -> None:
    from herofolio_desktop.tabs.encounter_view import EncounterView
    from herofolio_rules.documents.encounter import Encounter, Side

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
    if is_picture(path):
        if not window.editor:
            raise HerofolioError(f"{path}: open a character first, to give it this portrait.")
        window.editor.take_portrait(path)
        return
    if disk.is_pdf(path):
        _open_pdf(window, path)
        return
    try:
        thing, data = storage.load_any(path)
    except HerofolioError:
        if offer_versions(window, path):
            return
        raise
    if isinstance(thing, Pack):
        _take_pack(window, thing, path)
    elif window.services.library.holds(path):
        make_tab(window, thing, path, data)
    elif isinstance(thing, Party):
        _take_party(window, thing, path)
    elif thing.id and (ours := window.lookup.files_like(thing)):
        copy = Copy(thing, path.name, may_be_another=True)
        _meet(window, ours[0], copy, partial(open_as_it_is, window, path))
    else:
        window.services.opened(path)
        make_tab(window, thing, path, data)


def open_as_it_is(window: Window, path: Path) -> Tab:
    """Show a file in a tab of its own, even if it is a copy of something in the library."""
    if tab := window.tab_for(path):
        window.bring_forward(tab)
        return tab
    document, data = storage.load_document(path)
    window.services.opened(path)
    return make_tab(window, document, path, data)


def restore_draft(window: Window, draft: Draft) -> None:
    """Merge a draft into the document that it was made from, or else open it as it is."""
    data = draft.read()
    with disk.reporting(draft.file, "read"):
        edited, written = kinds.read_any(data, RULES), draft.file.stat().st_mtime
        if isinstance(edited, Pack):
            raise HerofolioError("this is not a character.")
    if tab := _reopen(window, draft.original, edited):
        origin = tab.autosave.file.origin_of_draft(written)
        copy = Copy(edited, "your unsaved work", likely_origin=origin, sides=("Saved", "Unsaved"))
        meeting = Meeting(window, tab, copy)
        if not meeting.outcome.settled:
            return
        announce(tab.banners, [meeting])
    else:
        tab = make_tab(window, edited)
        # No file holds any of it, so all of it counts as unsaved.
        tab.autosave.wait()
        tab.autosave.file.saved = type(edited)(game=edited.game, id=edited.id)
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


def _reopen(window: Window, original: Path | None, edited: Character) -> Tab | None:
    """Open the file that a draft belongs to, which may have been renamed since."""
    for path in filter(None, (original, *window.lookup.files_like(edited))):
        try:
            stored, _ = storage.load_document(path)
        except HerofolioError:
            continue
        if type(stored) is type(edited) and stored.id == edited.id:
            return open_as_it_is(window, path)
    return None


def _meet(window: Window, ours: OpenTab | Path, copy: Copy, separate: Callable[[], object]) -> None:
    """Show our document, and merge the copy into it."""
    if isinstance(ours, Path):
        try:
            tab = open_as_it_is(window, ours)
        except HerofolioError as error:
            window.services.tell(f"Your own copy can't be read, so nothing was merged. {error}")
            separate()
            return
    else:
        tab = next(each for each in window.open_tabs if each is ours)
        window.bring_forward(tab)
    meeting = Meeting(window, tab, copy)
    if meeting.outcome is Outcome.SEPARATE:
        separate()
    announce(tab.banners, [meeting], separate)


def _open_apart(window: Window, copy: Copy) -> None:
    open_as_it_is(window, keep_apart(window, copy)[1])


def _open_pdf(window: Window, path: Path) -> None:
    """No tab has the PDF as its file, so none can be saved over it."""
    from herofolio_desktop.workspace.returned_sheets import sheet_arrival

    found = _read_pdf(window, path)
    window.services.folder = path.parent
    for returned in found:
        if (arrival := sheet_arrival(window, returned, path.name)) is None:
            continue
        if arrival.ours is None:
            _open_new_sheet(window, arrival.copy)
        else:
            _meet(window, arrival.ours, arrival.copy, partial(_open_apart, window, arrival.copy))


def _read_pdf(window: Window, path: Path) -> list[Returned]:
    """A flattened sheet has lost what was typed, but the player may still want what was printed."""
    from herofolio_desktop.pdf_files import Flattened

    try:
        with messages.busy():
            return storage.load_pdf(path)
    except HerofolioError as error:
        if not isinstance(cause := error.__cause__, Flattened) or not cause.as_printed:
            raise
        answer = messages.ask(window, "What was typed can't be read", str(error), *_Flat)
        return cause.as_printed if answer is _Flat.AS_PRINTED else []


def _open_new_sheet(window: Window, copy: Copy) -> None:
    """A sheet that nobody wrote on joins the library only if it is edited or saved."""
    for tab in window.open_tabs:
        if tab.document.character == copy.document:
            window.bring_forward(tab)
            return
    tab = make_tab(window, copy.as_version(), new=True)
    if copy.document != copy.printed and tab.save():
        tab.autosave.file.keep_received(copy)


def _take_pack(window: Window, pack: Pack, path: Path) -> None:
    from herofolio_desktop.dialogs.pack_dialog import import_pack

    if taken := import_pack(window, window.services.packs, pack, path.stem):
        window.services.tell(f"{quoted(taken.name)} is among your {GAMES[pack.game].title} packs.")


def _take_party(window: Window, party: Party, path: Path) -> None:
    """A party that was sent round joins the library, or is merged into our copy of it."""
    from herofolio_desktop.dialogs.pack_dialog import import_pack

    services = window.services
    for pack in kinds.packs_of(party, RULES):
        if pack not in services.packs(pack.game).all_packs:
            import_pack(window, services.packs, pack, party.name or path.stem)
    copy = Copy(party, path.name, may_be_another=True)
    if ours := window.lookup.files_like(party):
        _meet(window, ours[0], copy, partial(_open_apart, window, copy))
    else:
        open_as_it_is(window, add_received(services.library, copy))
