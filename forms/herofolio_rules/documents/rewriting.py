# OLD NAMES
from herofolio_rules.documents.script_edits import apply_changes as rewritten  # noqa
