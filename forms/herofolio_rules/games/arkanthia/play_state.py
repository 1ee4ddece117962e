"""What changes at the table. `evaluate` reads none of it."""

from typing import Annotated

from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import Choice, Number
from herofolio_rules.documents.play_state import Play


class Collapse(Choice):
    """Why a character is unconscious or in a panic, which decides when they recover."""

    WORN_DOWN = "worn_down"
    ONE_HIT = "one_hit"


class ArkanthiaPlay(Play):
    hp_lost: Annotated[Number, Called("Hit Points lost")] = 0
    mp_lost: Annotated[Number, Called("Mana Points spent")] = 0
    mr_lost: Annotated[Number, Called("Mental Resilience lost")] = 0
    unconscious: Collapse | None = None
    panic: Annotated[Collapse | None, Called("In a panic")] = None
    dead: bool = False
