"""What an ARRGS character has spent at the table."""

from typing import Annotated

from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import Items, Merging, Model, Number
from herofolio_rules.documents.play_state import Play
from herofolio_rules.games.arrgs.book import Skill


class SlotsUsed(Model):
    level: Annotated[Number, Merging.IDENTIFIES] = 1
    used: Number = 0


class ArrgsPlay(Play):
    # Damage taken and actions paid for alike: Current Vitality is Total Vitality less this.
    vitality_spent: Annotated[Number, Called("Vitality lost or spent")] = 0
    action_points_spent: Annotated[Number, Called("Action Points spent")] = 0
    additional_action_points_spent: Annotated[Number, Called("Additional Action Points spent")] = 0
    slots_used: Annotated[Items[SlotsUsed], Merging.UNIQUE, Called("Spell slots used")] = ()
    # The Skill of the latest check, until a failure is recorded for it.
    last_skill: Annotated[Skill | None, Merging.LATEST_ROLL] = None

    def used(self, level: int) -> int:
        """Return how many spell slots of this level are gone."""
        return sum(row.used for row in self.slots_used if row.level == level)
