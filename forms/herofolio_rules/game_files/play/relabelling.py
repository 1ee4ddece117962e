"""A built-in game's fights and parties, with the labels that a hack gives its numbers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from herofolio_rules import limits
from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.game_files.program import Program
from herofolio_rules.game_files.rewording import Rewording
from herofolio_rules.party.group_rolls import RollSubject
from herofolio_rules.party.members import AnyMember, Gauge
from herofolio_rules.party.party_play import AnyPartyPlay
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Pick
from herofolio_rules.play.combat import AnyCombat
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import shortened

Reworded = Callable[[str], str]


def relabelled_combat(program: Program, combat: AnyCombat) -> AnyCombat:
    if not (rewording := Rewording(program)):
        return combat
    return replace(
        combat,
        health_label=rewording.apply(combat.health_label),
        number_label=rewording.apply(combat.number_label),
        order_rule=rewording.apply(combat.order_rule),
        at_hand=lambda *hero: tuple(map(rewording.apply, combat.at_hand(*hero))),
        actions=tuple(_RelabelledAction(program, each).action() for each in combat.actions),
    )


def relabelled_party(program: Program, party: AnyPartyPlay) -> AnyPartyPlay:
    if not (rewording := Rewording(program)):
        return party
    reworded, roll = rewording.apply, party.roll

    def gauges(member: AnyMember) -> list[Gauge]:
        return [each._replace(label=reworded(each.label)) for each in party.gauges(member)]

    def subjects(members: Sequence[AnyMember]) -> list[RollSubject]:
        found = roll.subjects(members) if roll else ()
        return [each._replace(label=program.labels.get(each.key, each.label)) for each in found]

    short_labels = {key: reworded(label) for key, label in party.short_labels.items()}
    return replace(
        party,
        short_labels={
            key: label
            for key, label in short_labels.items()
            if key not in program.labels or label != party.short_labels[key]
        },
        gauges=gauges,
        steps=[replace(each, hint=reworded(each.hint)) for each in party.steps],
        roll=replace(roll, subjects=subjects) if roll else None,
        awards=[
            replace(x, one=reworded(x.one), several=reworded(x.several), hint=reworded(x.hint))
            for x in party.awards
        ],
    )


class _RelabelledAction:
    def __init__(self, program: Program, action: Action) -> None:
        self._program, self._own = program, action

    def action(self) -> Action:
        own, reworded = self._own, Rewording(self._program).apply
        return replace(
            own,
            label=reworded(own.label),
            book_label=own.label,
            resolve=self._resolve,
            obstacle=lambda setup: self._rewording(setup)(own.obstacle(setup)),
            means=self._means,
            choices=self._choices,
            actor_numbers=tuple(replace(x, label=reworded(x.label)) for x in own.actor_numbers),
            target_numbers=tuple(replace(x, label=reworded(x.label)) for x in own.target_numbers),
            hint=reworded(own.hint),
        )

    def _rewording(self, setup: Setup) -> Reworded:
        """Whatever either side has written, such as its name, is left alone."""
        sides = (setup.actor, setup.target)
        written = tuple((each.name, each.character) for each in sides)
        return Rewording(self._program, written).apply

    def _means(self, setup: Setup) -> list[Alternative]:
        reworded = self._rewording(setup)
        return [_alternative(each, reworded) for each in self._own.means(setup)]

    def _choices(self, setup: Setup) -> list[ActionChoice]:
        reworded = self._rewording(setup)
        return [_choice(each, reworded) for each in self._own.choices(setup)]

    def _resolve(self, setup: Setup, dice: Dice) -> Outcome:
        return _outcome(partial(self._own.resolve, setup), self._rewording(setup), dice)


def _alternative(own: Alternative, reworded: Reworded) -> Alternative:
    return replace(own, label=reworded(own.label), detail=reworded(own.detail))


def _choice(own: ActionChoice, reworded: Reworded) -> ActionChoice:
    if isinstance(own, Pick):
        alternatives = tuple(_alternative(each, reworded) for each in own.alternatives)
        return replace(own, label=reworded(own.label), alternatives=alternatives)
    return replace(own, label=reworded(own.label), hint=reworded(own.hint))


def _outcome(resolve: Callable[[Dice], Outcome], reworded: Reworded, dice: Dice) -> Outcome:
    own = resolve(dice)
    follow_ups = tuple(
        replace(
            each,
            label=reworded(each.label),
            hint=reworded(each.hint),
            resolve=partial(_outcome, each.resolve, reworded),
        )
        for each in own.follow_ups
    )
    lines = tuple(_line(each, reworded) for each in own.lines)
    return replace(own, lines=lines, verdict=reworded(own.verdict), follow_ups=follow_ups)


def _line(own: LogEntry, reworded: Reworded) -> LogEntry:
    texts = {"title": own.title, "verdict": own.verdict, "text": own.text}
    most = limits.NAME_CHARACTERS
    return revised(own, **{key: shortened(reworded(text), most) for key, text in texts.items()})
