"""The notice for a file that was replaced by an older copy while it was closed."""

from functools import partial

from herofolio_desktop.dialogs.banners import Answer, Topic
from herofolio_desktop.library.copies import IncomingCopy
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_desktop.workspace.merge_notice import announce_merges
from herofolio_desktop.workspace.merging import CopyMerge
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.document import Document
from herofolio_rules.text.wording import counted


def offer_newer_version(workspace: Workspace, tab: OpenTab, newer: Document) -> None:
    """Say that `tab` shows an older copy than `newer`, and offer to merge that back in."""
    changes = counted(len(differences(tab.document.character, newer)), "change")
    tab.banners.post(
        Topic.OLDER_FILE,
        "An older copy was put in place of this file, perhaps by a sync program. "
        f"You had a newer version, with {changes}.",
        Answer("Bring back the newer version", partial(_bring_back, workspace, tab, newer)),
        Answer("Keep this one", lambda: None),
    )


def _bring_back(workspace: Workspace, tab: OpenTab, newer: Document) -> None:
    """It is merged, so that whatever the player has changed since opening the file stays."""
    copy = IncomingCopy(newer, "the newer version", sides=("This file", "Newer version"))
    announce_merges(tab.banners, [CopyMerge(workspace, tab, copy)])
