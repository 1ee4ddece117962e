"""A game file's part in a party: what the GM sees of each member, and what all can do at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.loading import LoadedGame, standing_of
from herofolio_rules.game_files.play.combat import health_pool
from herofolio_rules.game_files.play.pools import pools_in_use, rests_of, take_rest
from herofolio_rules.game_files.play.relabelling import relabelled_party
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.party.awarding import AwardKind, points
from herofolio_rules.party.members import AnyMember, Gauge, Trait, TraitList
from herofolio_rules.party.party_play import AnyPartyPlay, PartyPlay
from herofolio_rules.party.questions import StepAnswers
from herofolio_rules.party.steps import PartyStep
from herofolio_rules.play.combat import AnyCombat
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import listed

_MOST_TRAITS = 30


def party_play(
    loaded: LoadedGame, rules: AnyRules, combat: AnyCombat, base: AnyPartyPlay | None
) -> AnyPartyPlay:
    """A hack keeps all that its `base` has, and adds its own."""
    new = rules.new()
    standing, game = standing_of(new, rules.evaluate(new)), loaded.game
    start = relabelled_party(loaded.program, base) if base else PartyPlay(combat)
    steps = [_rest_step(rules, standing, rest) for rest in game.rests or rests_of(standing)]
    awards = [_raising(number) for number in game.top.numbers if number.advances]
    awards += [points(each.key, each.label, each.label) for each in game.budgets if each.spent]
    return replace(
        start,
        combat=combat,
        gauges=partial(_gauges, start),
        traits=partial(_traits, start),
        steps=(*start.steps, *steps),
        awards=(*start.awards, *awards),
    )


def _standing(member: AnyMember) -> Standing | None:
    """None for a member who hasn't taken the party's hack."""
    has_file = isinstance(member.character.definition, LoadedGame)
    return standing_of(member.character, member.evaluation) if has_file else None


def _gauges(start: AnyPartyPlay, member: AnyMember) -> Sequence[Gauge]:
    gauges = list(start.gauges(member))
    if standing := _standing(member):
        for pool in pools_in_use(standing):
            if pool is not health_pool(standing.program):
                track = standing.track(pool)
                gauges.append(Gauge(pool.label, track.now, track.size))
    return gauges


def _traits(start: AnyPartyPlay, member: AnyMember) -> Sequence[TraitList]:
    lists = list(start.traits(member))
    if (standing := _standing(member)) is None:
        return lists
    top = standing.game.top
    for choice in top.choices:
        picked = [Trait(option.label) for option in standing.picked(choice)]
        lists.append(TraitList(choice.label, tuple(picked[:_MOST_TRAITS])))
    ticked = [each for each in top.ticks if standing.in_use(each) and standing.entered(each)]
    lists.append(TraitList("Also", tuple(Trait(each.label) for each in ticked[:_MOST_TRAITS])))
    for rows in filter(standing.in_use, top.lists):
        names = [row.name for row in standing.rows(rows).values() if row.name.strip()]
        lists.append(TraitList(rows.label, tuple(map(Trait, names[:_MOST_TRAITS]))))
    return lists


def _rest_step(rules: AnyRules, standing: Standing, rest: parts.Rest) -> PartyStep[Character]:
    by_key = standing.game.top.by_key
    hint = rest.about or f"Restores {listed([by_key[folded(key)].label for key in rest.restores])}."
    return PartyStep(rest.label, "bed", hint, partial(_rest, rules, rest.key))


def _rest(rules: AnyRules, key: str, character: Character, _: StepAnswers) -> Character:
    """Each member rests by its own version of the game."""
    if isinstance(character.definition, LoadedGame):
        standing = standing_of(character, rules.evaluate(character))
        for rest in rests_of(standing):
            if rest.key == key:
                return take_rest(standing, rest, Dice())
    raise HerofolioError("This character has no such rest.")


def _raising(number: parts.Number) -> AwardKind[Character]:
    def give(character: Character, amount: int) -> Character:
        now = character.fields.get(number.key)
        if not isinstance(now, int | float):
            raise HerofolioError(f"One of them has no {number.label}: its game is another version.")
        return edits.put(character, number.path(), now + amount)

    return AwardKind(number.label, number.label, f"It is added to {number.label} at once.", give)
