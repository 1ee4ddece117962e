"""Losing points from a pool, and what may follow: unconsciousness, panic, a fear or death."""

from herofolio_rules.documents.edits import append
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, Trait, TraitKind
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR, Pool, VitalPool
from herofolio_rules.games.arkanthia.play_state import Collapse
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.text.wording import numeral


def lose(character: ArkanthiaCharacter, pool: Pool, amount: int) -> ArkanthiaCharacter:
    """Take one hit, cast one spell or suffer one shock, and log what comes of it."""
    require_at_least(1, amount)
    require_alive(character)
    evaluation = evaluate(character)
    if isinstance(pool, VitalPool):
        return _suffer(character, evaluation, pool, amount)
    return _spend_mana(character, evaluation, amount)


def set_to(character: ArkanthiaCharacter, pool: Pool, points: int) -> ArkanthiaCharacter:
    """Correct a pool's number. That is no hit, so it kills nobody and leaves no fear."""
    require_at_least(0, points, "A pool")
    evaluation = evaluate(character)
    after = pool.with_points(character, evaluation, points)
    if isinstance(pool, VitalPool) and points < pool.now(character, evaluation):
        return _collapse_if_low(after, evaluation, pool)
    return after


def require_alive(character: ArkanthiaCharacter) -> None:
    """Raise an error if the character is dead."""
    if character.play.dead:
        raise HerofolioError("This character is dead. If the table says otherwise, spare them.")


def _spend_mana(
    character: ArkanthiaCharacter, evaluation: Evaluation, amount: int
) -> ArkanthiaCharacter:
    before, title = MP.now(character, evaluation), evaluation.values[MP.key].label
    after = MP.with_points(character, evaluation, max(before - amount, 0))
    if amount > before:
        text = f"It needed {amount}, and took the last {before}. The GM decides what happens."
        return add_to_log(after, text, title=title, verdict="Not enough Mana", mark=Mark.BAD)
    text = _describe_what_is_left(after, evaluation, MP)
    return add_to_log(after, text, title=title, verdict=f"Spent {amount}")


def _suffer(
    character: ArkanthiaCharacter, evaluation: Evaluation, pool: VitalPool, amount: int
) -> ArkanthiaCharacter:
    before, title = pool.now(character, evaluation), evaluation.values[pool.key].label
    lost = min(amount, before)
    left = before - lost
    after = pool.with_points(character, evaluation, left)

    if pool is HP and left == 0 and HP.has_collapsed(character):
        text = "Damage has left an unconscious character at 0."
        return add_to_log(
            update_play(after, dead=True), text, title=title, verdict="Dead", mark=Mark.BAD
        )

    if lost >= evaluation[pool.great_loss_key]:
        after = pool.with_cause(after, Collapse.ONE_HIT)
    after = _collapse_if_low(after, evaluation, pool)

    verdict, text = f"Lost {lost}", _describe_what_is_left(after, evaluation, pool)
    if pool.has_collapsed(after):
        verdict, recovery = ("Unconscious", "Waking") if pool is HP else ("Panic", "Calming down")
        text = f"Lost {lost}: {text} {recovery} takes {pool.recovers_at(after, evaluation)}."
    if pool is MR and left == 0 and lost > 0:
        after = append(after, "traits", Trait(kind=TraitKind.FEAR))
        after = add_to_journal(after, "Gained a permanent fear")
        text += " That leaves a permanent fear."
    return add_to_log(after, text, title=title, verdict=verdict, mark=Mark.BAD)


def _collapse_if_low(
    character: ArkanthiaCharacter, evaluation: Evaluation, pool: VitalPool
) -> ArkanthiaCharacter:
    is_low = pool.now(character, evaluation) < evaluation[pool.low_key]
    if is_low and not pool.has_collapsed(character):
        return pool.with_cause(character, Collapse.WORN_DOWN)
    return character


def _describe_what_is_left(
    character: ArkanthiaCharacter, evaluation: Evaluation, pool: Pool
) -> str:
    return f"{numeral(pool.now(character, evaluation))} of {evaluation[pool.key]} left."
