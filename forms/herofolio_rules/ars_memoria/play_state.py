"""What an Ars Memoria character has spent and suffered at the table."""

from herofolio_rules.ars_memoria.book import Detection, Resource
from herofolio_rules.model import Number
from herofolio_rules.play import Play


class ArsMemoriaPlay(Play):
    damage: Number = 0
    # Out of what bonds leave available.
    focus_spent: Number = 0
    stamina_spent: Number = 0
    mana_spent: Number = 0
    detection: Detection = Detection.DETECTED

    def spent(self, resource: Resource) -> int:
        return int(getattr(self, f"{resource}_spent"))
