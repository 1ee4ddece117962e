"""How one combatant is doing."""

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Combatant, Side
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.play.fighters import Fighter, Health
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted


@record
class CombatantStanding:
    """A combatant, and the fighter that it is apart from the others."""

    combatant: Combatant
    fighter: Fighter
    # Its number for the order, and its number for ties.
    number: int
    tie_breaker: int
    # Why a character isn't at hand: "Not in your library".
    missing: str = ""

    @property
    def name(self) -> str:
        return self.fighter.name

    @property
    def source(self) -> Character | None:
        """The character or opponent behind it, if there is one."""
        return self.fighter.character

    @property
    def evaluation(self) -> Evaluation | None:
        return self.fighter.evaluation

    @property
    def health(self) -> Health | None:
        """None for a character that is missing."""
        return self.fighter.health

    @property
    def down(self) -> bool:
        return self.fighter.down

    @property
    def states(self) -> tuple[str, ...]:
        return (self.missing,) if self.missing else self.fighter.states

    @property
    def in_party(self) -> bool:
        return self.combatant.side is Side.PARTY

    @property
    def afflictions(self) -> list[str]:
        """What the rules say of it, and then its conditions."""
        conditions = (
            f"{each.name} ({counted(each.turns, 'turn')})" if each.turns > 0 else each.name
            for each in self.combatant.conditions
        )
        return list(dict.fromkeys([*self.states, *conditions]))

    @property
    def summary(self) -> str:
        """A sentence for the log: Wolf 2 is at 0 of 3, down."""
        return f"{self.name}: {self.missing.lower()}." if self.missing else self.fighter.summary
