"""Regaining points, by healing or as the hours pass, and coming back from a collapse."""

from collections.abc import Mapping
from fractions import Fraction

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.creation.rounding import ROUNDINGS
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play.harm import require_alive
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR, POOLS, Pool, VitalPool
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, listed


@record
class Rest:
    """Some hours that pass. Without safety, only Mana comes back."""

    hours: int
    safe: bool = True
    # What the GM takes off each hour's Hit Points, and off each hour's Mental Resilience.
    injuries: int = 0
    disturbances: int = 0

    def regained(
        self, character: ArkanthiaCharacter, evaluation: Evaluation[Details]
    ) -> dict[Pool, int]:
        """Return the points that each pool would regain, rounded once over all the hours."""
        rounding, regained = ROUNDINGS[character.options.rounding], {}
        for pool in POOLS:
            missing = max(evaluation[pool.key], 0) - pool.now(character, evaluation)
            hourly = max(self._hourly(pool, evaluation), Fraction(0))
            regained[pool] = min(rounding.of(max(self.hours, 0) * hourly), missing)
        return regained

    def _hourly(self, pool: Pool, evaluation: Evaluation[Details]) -> Fraction:
        rate = evaluation.details.hourly[pool.regeneration_key]
        if pool is MP:
            return rate
        if not self.safe:
            return Fraction(0)
        return rate - (self.injuries if pool is HP else self.disturbances)


def take_rest(character: ArkanthiaCharacter, rest: Rest) -> ArkanthiaCharacter:
    """Let the hours pass, and log what the pools regain."""
    require_at_least(1, rest.hours)
    require_alive(character)
    evaluation = evaluate(character)
    regained = rest.regained(character, evaluation)
    after = character
    for pool, amount in regained.items():
        after = pool.with_points(after, evaluation, pool.now(character, evaluation) + amount)
    text = f"Regained {describe_points(regained)}."
    text += _describe_recoveries(character, after)
    title = "Rest" if rest.safe else "Time"
    return add_to_log(after, text, title=title, verdict=counted(rest.hours, "hour"))


def can_regain(character: ArkanthiaCharacter, pool: Pool) -> bool:
    """Say whether regaining points could do any good."""
    return pool.lost(character) > 0 and not character.play.dead


def regain(character: ArkanthiaCharacter, pool: Pool, amount: int) -> ArkanthiaCharacter:
    """Add to a pool, up to its maximum, and log it."""
    require_at_least(1, amount)
    require_alive(character)
    evaluation = evaluate(character)
    before = pool.now(character, evaluation)
    after = pool.with_points(character, evaluation, before + amount)
    now = pool.now(after, evaluation)
    text = f"{now} of {evaluation[pool.key]}.{_describe_recoveries(character, after)}"
    title, verdict = evaluation.values[pool.key].label, f"Regained {now - before}"
    return add_to_log(after, text, title=title, verdict=verdict, mark=Mark.GOOD)


def rouse(character: ArkanthiaCharacter, pool: VitalPool) -> ArkanthiaCharacter:
    """Wake or calm the character by a fitting ability, whatever the pool holds."""
    roused, verdict = pool.with_cause(character, None), "Awake" if pool is HP else "Calm"
    return add_to_log(
        roused, "By a fitting ability.", title="Help", verdict=verdict, mark=Mark.GOOD
    )


def spare(character: ArkanthiaCharacter) -> ArkanthiaCharacter:
    """Undo a death that the table has overruled."""
    return add_to_log(
        update_play(character, dead=False), "The table has decided so.", verdict="Alive"
    )


def describe_points(points: Mapping[Pool, int]) -> str:
    """Put points of several pools in words: “3 HP and 6 MP”, or “nothing”."""
    parts = [f"{amount} {pool.abbreviation}" for pool, amount in points.items() if amount]
    return listed(parts) or "nothing"


def _describe_recoveries(before: ArkanthiaCharacter, after: ArkanthiaCharacter) -> str:
    text = ""
    for pool, sentence in ((HP, " Awake again."), (MR, " The panic passes.")):
        if pool.has_collapsed(before) and not pool.has_collapsed(after):
            text += sentence
    return text
