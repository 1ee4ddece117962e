"""What a party needs to know of a game, which says it in a `PartyPlay`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from functools import partial
from typing import Any, Generic

from herofolio_rules.documents.character import C
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.evaluation.results import Value
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.party.awarding import AwardKind, advances, points
from herofolio_rules.party.group_rolls import GroupRoll
from herofolio_rules.party.members import Gauge, Member, MemberState, TraitList
from herofolio_rules.party.questions import StepAnswers
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.combat import Combat, D
from herofolio_rules.records import unique

_MOST_FIGURES = 12
# A value with a longer name wouldn't fit above its number.
_LONGEST_LABEL = 14


@unique
class PartyPlay(Generic[C, D]):
    """A game's part in a party. Health and conditions come from its `combat`."""

    combat: Combat[C, D]
    # The keys of the values that a GM asks for. Without any, the first few values.
    figures: Sequence[str] = ()
    # By key, for a figure whose own label is too long for the head of a column.
    short_labels: Mapping[str, str] = field(default_factory=dict)
    lower_is_better: Sequence[str] = ()
    # Those besides health, such as tokens.
    gauges: Callable[[Member[C, D]], Sequence[Gauge]] = lambda member: ()
    # Those besides what `combat` says, such as a buff.
    conditions: Callable[[Member[C, D]], Sequence[str]] = lambda member: ()
    traits: Callable[[Member[C, D]], Sequence[TraitList]] = lambda member: ()
    is_dead: Callable[[C], bool] = lambda character: False
    steps: Sequence[PartyStep[C]] = ()
    roll: GroupRoll[C, D] | None = None
    awards: Sequence[AwardKind[C]] = ()

    def state(self, member: Member[C, D], more: Sequence[str] = ()) -> MemberState:
        """Return how the member stands now. `more` are conditions from an encounter."""
        combat, character, evaluation = self.combat, member.character, member.evaluation
        health, dead = combat.health(character, evaluation), self.is_dead(character)
        down = combat.is_down(character, evaluation) if combat.is_down else health.now <= 0
        conditions = [*combat.states(character, evaluation)]
        if down and not conditions:
            conditions.append(combat.down_label)
        if not dead:
            conditions += [*self.conditions(member), *filter(str.strip, more)]
        return MemberState(
            gauges=(Gauge(combat.health_label, health.now, health.most), *self.gauges(member)),
            conditions=tuple(dict.fromkeys(conditions)),
            down=down or dead,
            dead=dead,
            traits=tuple(each for each in self.traits(member) if each.traits),
        )

    def values(self, member: Member[C, D]) -> list[tuple[str, Value]]:
        """Return the member's values that a GM asks for, each after its short label."""
        values = member.evaluation.values
        if self.figures:
            chosen = [values[key] for key in self.figures]
        else:
            main = [value for value in values.values() if not value.minor]
            chosen = [value for value in main if len(value.label) <= _LONGEST_LABEL][:_MOST_FIGURES]
        return [
            (self.short_labels.get(each.key, each.label), each) for each in chosen if each.in_use
        ]


# The party play of any game.
AnyPartyPlay = PartyPlay[Any, Any]


def usual_party_play(rules: Rules[C, D], combat: Combat[C, D]) -> PartyPlay[C, D]:
    """For a game that says nothing of parties: a rest heals all, and any budget can be awarded."""
    awards: list[AwardKind[C]] = [advances(rules.advance)] if rules.advance else []
    for budget in rules.evaluate(rules.new()).budgets.values():
        if not budget.minor:
            awards.append(points(budget.key, budget.label, budget.label))
    hint = f"Everyone regains all {combat.health_label}."
    rest = PartyStep("Rest", "bed", hint, partial(_heal_fully, rules, combat))
    return PartyPlay(combat, steps=(rest,), awards=awards)


def _heal_fully(rules: Rules[C, D], combat: Combat[C, D], character: C, _: StepAnswers) -> C:
    evaluation = rules.evaluate(character)
    health = combat.health(character, evaluation)
    if health.now >= health.most:
        return add_to_log(character, f"{combat.health_label} is full already.", title="Rest")
    return combat.heal(character, evaluation, health.most - health.now)
