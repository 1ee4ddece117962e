"""Moving versions, packs and replaced files from the data folder into the library.

Herofolio 0.1 kept them there, and they still wait there while the library's drive is unplugged.
They are read from both places, and a file is deleted only once its copy is whole. So the move can
stop anywhere and be repeated, and a second computer can bring its own to the same library.
"""

import os
from contextlib import suppress
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.library import stores
from herofolio_desktop.library.folder import Library, files_in
from herofolio_desktop.library.stores import Store
from herofolio_rules.errors import HerofolioError


def gather_into_library(library: Library) -> None:
    """Move whatever can be moved now. The rest is tried again at the next start."""
    if library.missing:
        return
    for store in Store:
        target, source = library.folders_of(store)
        if os.path.realpath(target) == os.path.realpath(source):
            continue  # The player has linked one to the other.
        waiting = stores.files_under(source)
        renamed = _new_folder_names(library) if waiting and store is Store.VERSIONS else {}
        for path in waiting:
            first, *rest = path.relative_to(source).parts
            with suppress(HerofolioError):
                _move(path, target.joinpath(renamed.get(first, first), *rest), store)
        stores.remove_empty_folders(source)


def _move(path: Path, target: Path, store: Store) -> None:
    if store is Store.PACKS:
        # Every computer has a "My pack", and they may arrive before sync has shown us theirs.
        folder = stores.with_checksum(target, stores.read_whole(path)).with_suffix("")
        target = folder / target.name
    stores.copy_file(path, target)
    disk.delete(path)


def _new_folder_names(library: Library) -> dict[str, str]:
    """Herofolio 0.1 filed a character without an id under its full path on this computer."""
    return {
        stores.versions_folder_name(os.path.realpath(path)): library.versions_key(path)
        for path in (*files_in(library.folder), *files_in(library.bin))
    }
