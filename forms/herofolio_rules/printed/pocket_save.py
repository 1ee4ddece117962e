"""What a pocket sheet holds besides its page, so that it can be read back."""

from pydantic import Field

from herofolio_rules.documents.model import Model
from herofolio_rules.printed.printed_sheet import PrintedSheet

# The id of the `<script>` element that holds it, as JSON.
ELEMENT_ID = "herofolio-save"
POCKET_FORMAT = 1


class PocketSave(Model):
    """The page's script changes `values`, `saves` and `time`, and nothing else."""

    format: int = POCKET_FORMAT
    # The same for two pages only if they show the same version of the same character.
    id: str = Field(pattern="^[0-9a-f]{12}$")
    # The text of the character's file. Empty in a page that carries none.
    character: str = ""
    sheet: PrintedSheet = Field(default_factory=PrintedSheet)
    # What the player has changed, by the name of each field.
    values: dict[str, str] = Field(default_factory=dict)
    # A random name for each time that it was sent back, the latest last, and when that was.
    saves: tuple[str, ...] = ()
    time: float | None = None
