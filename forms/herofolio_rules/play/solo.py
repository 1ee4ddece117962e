"""Acting without an encounter: a hero, its companions, and typed numbers for anyone else."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import checked_type
from herofolio_rules.documents.play_edits import with_entries
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.combat import Combat, Companion
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.performing import story
from herofolio_rules.records import record

# The keys of the hero and of the stand-in. A companion has its own.
HERO, SOMEONE_ELSE = "hero", "someone else"


@record
class Solo(Generic[C]):
    """One character's side of the table."""

    combat: Combat[C, Any]
    evaluate: Callable[[C], Evaluation[Any]]
    hero: C

    def fighters(self) -> dict[str, Fighter]:
        """Everyone who can act or be aimed at, by key."""
        hero = self.combat.fighter(self.hero, self.evaluate)
        fighters = {HERO: hero}
        if hero.evaluation:
            fighters |= self.companions(hero.evaluation)
        standing = {
            key: it.character for key, it in fighters.items() if it.character and not it.down
        }
        for key, fighter in fighters.items():
            allies = tuple(ally for other, ally in standing.items() if other != key)
            fighters[key] = replace(fighter, allies=allies)
        return {**fighters, SOMEONE_ELSE: self.combat.stand_in()}

    def companions(self, evaluation: Evaluation[Any]) -> dict[str, Fighter]:
        """The hero's companions, each by its own key. `evaluation` is the hero's."""
        return {
            each.key: self.combat.fighter(each.character, partial(self._evaluate_companion, each))
            for each in self.combat.companions(self.hero, evaluation)
        }

    def _evaluate_companion(self, companion: Companion[C], character: C) -> Evaluation[Any]:
        if companion.evaluation and character is companion.character:
            return companion.evaluation
        return self.evaluate(character)

    def applied(
        self, action: Action, actor: str, target: str, before: Setup, outcome: Outcome
    ) -> C:
        """The hero as the action leaves it, with the whole story in its log."""
        now = {target: outcome.after.target, actor: outcome.after.actor}
        was = {target: before.target, actor: before.actor}
        model = type(self.hero)
        hero = checked_type(now[HERO].character, model) if HERO in now else self.hero
        for key, fighter in now.items():
            if key not in (HERO, SOMEONE_ELSE) and fighter != was[key]:
                changed = checked_type(fighter.character, model)
                hero = self.combat.with_companion(hero, Companion(key, changed))
        return with_entries(hero, (*self.hero.play.log, *story(action, before, outcome)))
