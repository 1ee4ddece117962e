"""What an Ars Memoria character has spent and suffered at the table."""

from typing import Annotated

from herofolio_rules.documents.model import Items, Merging, Model, Name, Number
from herofolio_rules.documents.play_state import Play
from herofolio_rules.games.ars_memoria.book import Detection, Resource, UseTime


class Check(Model):
    """`rank` is the stat's or the path's. `task` is None while the GM keeps its rank secret."""

    name: Name = ""
    rank: Number = 0
    task: Number | None = None
    d20: Number = 0


class Attack(Model):
    """What is added to each die, the damage before magnitude, and the target's defenses."""

    d20: Number = 0
    d6: Number = 0
    damage: Number = 2
    evasion: Number = 10
    armor: Number = 0
    subtlety: Number = 0
    detection: Detection = Detection.DETECTED


class ArsMemoriaPlay(Play):
    damage: Number = 0
    # Out of what bonds leave available.
    focus_spent: Number = 0
    stamina_spent: Number = 0
    mana_spent: Number = 0
    detection: Detection = Detection.DETECTED
    # What has been used of this round.
    used: Items[UseTime] = ()
    # The latest d20, which may still be rerolled: one of the two, or neither.
    last_check: Annotated[Check | None, Merging.LATEST_ROLL] = None
    last_attack: Annotated[Attack | None, Merging.LATEST_ROLL] = None

    def spent(self, resource: Resource) -> int:
        return int(getattr(self, f"{resource}_spent"))
