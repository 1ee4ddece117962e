"""Writing a copy of a character or a party, for somebody else."""

import json
import os
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_desktop import disk
from herofolio_desktop.names import SUFFIX, file_name
from herofolio_desktop.shell import dialogs
from herofolio_desktop.shell.services import Services
from herofolio_rules import edits, files
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.packs import Pack, pack_bytes
from herofolio_rules.party import Party


def send_copy(parent: QWidget, services: Services, what: Character, source: Path | None) -> None:
    suggestion = services.folder / file_name(what.name, SUFFIX)
    if not (path := dialogs.file_to_write(parent, "Send a copy", "Herofolio file", suggestion)):
        return
    if source and os.path.realpath(path) == os.path.realpath(source):
        raise HerofolioError(f"{path}: that is the original. Choose another place for the copy.")
    if isinstance(what, Party):
        # Its packs go as they are now, and its members stay here.
        now = {pack.name: pack_tree(pack) for pack in services.packs(what.game).own_and_imported}
        packs = tuple(now.get(str(tree.get("name")), tree) for tree in what.packs)
        what = edits.revised(what, packs=packs, members=())
    disk.write(path, files.to_bytes(what))
    services.tell(f"{path.name} is ready to attach to a message.")


def pack_tree(pack: Pack) -> dict[str, Any]:
    """A pack as a party holds it."""
    tree: dict[str, Any] = json.loads(pack_bytes(pack))
    return tree
