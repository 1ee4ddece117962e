"""Taking the files that come back from the players into the library."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop import storage
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.index import Card
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.shell.changes import ask_about
from herofolio_rules import edits, files
from herofolio_rules.character import Character
from herofolio_rules.differences import differences
from herofolio_rules.errors import HerofolioError
from herofolio_rules.kinds import kind_of
from herofolio_rules.party import Party
from herofolio_rules.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window


def take_member(window: Window, party: Party, character: Character) -> str | None:
    """Put `character` in the library, and return the id that it has there."""
    if (kind := kind_of(character)) != "character":
        raise HerofolioError(f"only characters can join a party, and this is {kind}.")
    if character.game != party.game:
        games = GAMES[character.game].title, GAMES[party.game].title
        raise HerofolioError("this character is for {}, and the party plays {}.".format(*games))
    window.services.catalogue.refresh_now()
    cards = window.services.catalogue.index.in_library()
    if twin := next((card for card in cards if _is_twin(card, character, party)), None):
        path = settle_twin(window, twin.path, edits.put(character, "id", twin.id))
        return storage.load_document(path)[0].id if path else None
    character = character if character.id else edits.with_new_id(character)
    window.services.library.add(character.name, files.to_bytes(character))
    return character.id


def take_copy(window: Window, character: Character) -> Path | None:
    """Put a copy in the library, unless we have it. Returns where it is."""
    if (twin := twin_of(window, character)) is None:
        return window.services.library.add(character.name, files.to_bytes(character))
    if isinstance(character, Party):
        members = tuple(dict.fromkeys([*twin.members, *character.members]))
        character = edits.put(character, "members", members)
    return settle_twin(window, twin.path, character)


def twin_of(window: Window, character: Character) -> Card | None:
    """The library's card for the same character, by its id."""
    window.services.catalogue.refresh_now()
    wanted = (character.id, kind_of(character), character.game)
    cards = window.services.catalogue.index.in_library()
    return next((card for card in cards if (card.id, card.kind, card.game) == wanted), None)


def settle_twin(window: Window, path: Path, theirs: Character) -> Path | None:
    """We have `theirs` already, at `path`. Returns where it is once the player has chosen."""
    tab = window.tab_for(path)
    if tab:
        tab.autosave.flush()
    ours, data = storage.load_document(path)
    if type(ours) is not type(theirs):
        raise HerofolioError(f"{path} now holds something else.")
    if not (changes := differences(ours, theirs)):
        return path
    words = (
        "This is what replacing yours would change. Yours would stay among its earlier versions."
    )
    title = f"You already have {quoted(ours.name, 'this one')}"
    answer = ask_about(window, title, words, changes, "Keep mine", "Keep both", "Replace")
    if answer == "Keep both":
        return window.services.library.add(theirs.name, files.to_bytes(edits.with_new_id(theirs)))
    if answer == "Replace" and tab:
        tab.become(theirs)
        tab.autosave.flush()
    elif answer == "Replace":
        data = storage.load_document(path)[1]  # It may have changed while we asked.
        Versions(window.services.home, ours.id, path).keep(data, pinned=True)
        storage.save(theirs, path)
    return path if answer else None


def _is_twin(card: Card, character: Character, party: Party) -> bool:
    if card.kind != "character" or card.game != character.game:
        return False
    if character.id:
        return card.id == character.id
    # A file written by hand has no id, so a member's name is all there is to go by.
    return card.id in party.members and card.name == " ".join(character.name.split())
