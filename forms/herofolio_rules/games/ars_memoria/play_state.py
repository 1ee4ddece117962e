"""What an Ars Memoria character has spent and suffered at the table."""

from typing import Annotated

from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import Items, Merging, Model, Name, Number
from herofolio_rules.documents.play_state import Play
from herofolio_rules.games.ars_memoria.book import Detection, Resource, UseTime


class Check(Model):
    """A d20 check, as format 1 kept it for a reroll.

    `rank` is the stat's or the path's, and `d20` is what is added to the die. `task` is the task's
    rank, or None while the GM keeps it secret.
    """

    name: Name = ""
    rank: Number = 0
    task: Number | None = None
    d20: Number = 0


class Attack(Model):
    """An attack: what is added to each die, its damage before magnitude, and the target."""

    d20: Number = 0
    d6: Number = 0
    damage: Number = 2
    evasion: Number = 10
    armor: Number = 0
    subtlety: Number = 0
    detection: Detection = Detection.DETECTED


class ArsMemoriaPlay(Play):
    damage: Annotated[Number, Called("Health lost")] = 0
    # What has been spent, out of the part of each resource that isn't bonded.
    focus_spent: Number = 0
    stamina_spent: Number = 0
    mana_spent: Number = 0
    detection: Detection = Detection.DETECTED
    # The parts of this round that have been used.
    used: Annotated[Items[UseTime], Called("Used this round")] = ()
    # Files of format 1 may hold their latest roll here. It is kept, and nothing reads it.
    last_check: Annotated[Check | None, Merging.LATEST_ROLL] = None
    last_attack: Annotated[Attack | None, Merging.LATEST_ROLL] = None

    def spent(self, resource: Resource) -> int:
        return int(getattr(self, f"{resource}_spent"))
