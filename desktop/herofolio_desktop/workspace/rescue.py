"""Offering the earlier versions of a file that has become empty or damaged."""

from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs.versions_dialog import VersionsDialog
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.overwriting import write_over
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules.documents import files, json_trees
from herofolio_rules.errors import HerofolioError, cause_of


def offer_versions(workspace: Workspace, path: Path) -> bool:
    """Let the player bring back an earlier version, and open it. Returns False if none exists."""
    services = workspace.services
    if (cause := _damage(path, services.games)) is None:
        return False
    card = services.catalogue.index.cards.get(str(path))
    versions = Versions(services.home, card.id if card else None, path)
    if not versions.all():
        versions = Versions.for_file(services.home, path)
    if next(versions.documents(services.games), None) is None:
        return False
    damage = f"{path.name} can't be read: {cause}"
    dialog = VersionsDialog(workspace.window(), services.games, versions, None, damage)
    if dialog.run() and dialog.chosen:
        # A sync tool may have finished its work meanwhile.
        if _damage(path, services.games) is not None:
            note = write_over(path, files.to_bytes(dialog.chosen), services.games)
            services.tell(f"That version is back. {note}".strip())
        services.catalogue.refresh_now()
        workspace.open_files([path])
    return True


def _damage(path: Path, games: GameRegistry) -> str | None:
    """Return what is wrong with the file's contents, if an earlier version could cure it."""
    try:
        # A file that is merely denied to us, or is from a newer Herofolio, may be quite sound.
        data = disk.read(path, bytes)
        _refuse_newer(data)
    except HerofolioError:
        return None
    try:
        storage.load_any(path, games)
    except HerofolioError as error:
        return cause_of(error)
    return None


def _refuse_newer(data: bytes) -> None:
    try:
        tree = json_trees.parse_json(data)
    except HerofolioError:
        return
    files.refuse_newer(tree.get("format", 1))
