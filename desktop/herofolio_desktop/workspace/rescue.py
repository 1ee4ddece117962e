"""Offering the earlier versions of a file that has become empty or damaged."""

from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs.versions_dialog import VersionsDialog
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules.documents import files, json_trees
from herofolio_rules.errors import HerofolioError


def offer_versions(window: Workspace, path: Path) -> bool:
    """Let the player bring back an earlier version, and open it. Returns False if none exists."""
    if (cause := _damage(path)) is None:
        return False
    services = window.services
    card = services.catalogue.index.cards.get(str(path))
    versions = Versions(services.home, card.id if card else None, path)
    if not versions.all():
        versions = Versions.for_file(services.home, path)
    if next(versions.documents(), None) is None:
        return False
    dialog = VersionsDialog(window.window(), versions, None, f"{path.name} can't be read: {cause}")
    if dialog.run() and dialog.chosen:
        if _damage(path) is not None:  # A sync tool may have finished its work meanwhile.
            note = storage.write_over(path, files.to_bytes(dialog.chosen))
            services.tell(f"That version is back. {note}".strip())
        services.catalogue.refresh_now()
        window.open_files([path])
    return True


def _damage(path: Path) -> str | None:
    """Return what is wrong with the file's contents, if an earlier version could cure it."""
    try:
        # A file that is merely denied to us, or is from a newer Herofolio, may be quite sound.
        data = disk.read(path, bytes)
        _refuse_newer(data)
    except HerofolioError:
        return None
    try:
        storage.load_any(path)
    except HerofolioError as error:
        return str(error).removeprefix(f"{path}: ")
    return None


def _refuse_newer(data: bytes) -> None:
    try:
        tree = json_trees.parsed(data)
    except HerofolioError:
        return
    files.refuse_newer(tree.get("format", 1))
