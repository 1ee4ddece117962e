"""A mistake as the workshop tells it, to an author who has never seen the file."""

from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_files.mistakes import Found

# The reader's words, and ours for them.
_REWORDED = {
    "its max is lower than its min": "its highest is below its lowest",
    "a pool counts": "a track counts",
    "one of this file's pools": "one of this game's tracks",
    "there is no pool called": "there is no track called",
    "the pairs must be rising": "the rows must be rising",
    "at least one [from, result] pair": "at least one row",
    "needs one of the rows' keys": "needs something that each row has",
}


def in_authors_words(draft: Draft, mistake: Found) -> str:
    """One or more sentences, which call a setting what its box is called."""
    cause = mistake.cause
    for theirs, ours in _REWORDED.items():
        cause = cause.replace(theirs, ours)
    # There, what is in quotes is a name that the author typed.
    if " called “" not in cause:
        for setting in draft.part_at(mistake.place).kind.settings:
            cause = (
                cause.replace(f"“{setting.key}”", f"“{setting.label}”") if setting.key else cause
            )
    return cause[:1].upper() + cause[1:]
