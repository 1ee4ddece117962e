"""What changes at the table. `evaluate` reads none of it."""

from herofolio_rules.documents.model import Choice, Number
from herofolio_rules.documents.play_state import Play


class Collapse(Choice):
    """Why a character is unconscious or in a panic, which decides when they recover."""

    WORN_DOWN = "worn_down"
    ONE_HIT = "one_hit"


class ArkanthiaPlay(Play):
    hp_lost: Number = 0
    mp_lost: Number = 0
    mr_lost: Number = 0
    unconscious: Collapse | None = None
    panic: Collapse | None = None
    dead: bool = False
