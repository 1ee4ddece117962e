"""Making a Test at the table: paying for it, rolling it, and logging what came of it."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.play_state import Mark, logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.games.arium.play import attempts, extended, health, tokens
from herofolio_rules.games.arium.play.dice import Result, Test
from herofolio_rules.games.arium.play.outcomes import Outcome, work_out
from herofolio_rules.games.arium.play_state import Attempt, Failure, Purpose
from herofolio_rules.play.amounts import no_less
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import counted, listed, numeral, quoted

_TITLES = {
    Purpose.TEST: "{} Test",
    Purpose.OPPOSED: "Opposed {} Test",
    Purpose.SURPRISE: "Surprise, with {}",
    Purpose.GROUP: "Group {} Test",
    Purpose.DEFEND: "Defense",
    Purpose.COVER: "Defending an ally",
    Purpose.HEAL: "Healing",
    Purpose.HEAL_ALLY: "Healing an ally",
    Purpose.STABILIZE: "Stabilizing",
    Purpose.DEATH: "Against death",
}


def make_test(hero: Hero, attempt: Attempt, dice: Dice) -> Hero:
    """The dice are taken in this order: the other side's, the pool, its rerolls, any healing."""
    evaluation = evaluate(hero)
    attempts.as_test(hero, evaluation, attempt)  # Nonsense is refused before any die is asked for.
    if attempt.purpose is Purpose.HEAL:
        health.check_healable(hero)
    if attempt.purpose is Purpose.DEATH and not health.is_down(hero):
        raise HerofolioError("Only the fallen make a Test against death.")
    hero = tokens.spend(hero, attempt.token_dice + tokens.PRICE * attempt.bought)
    hero, attempt = _roll_for_them(hero, attempt, dice)
    test = attempts.as_test(hero, evaluation, attempt)
    if attempts.is_automatic(hero, attempt):
        words = f"Bought with {tokens.PRICE} tokens."
        return _settle(Outcome(hero, attempt, test.target, True, words=[words]), None, dice)
    if attempts.has_no_pool(hero, attempt, test):
        words = "The planning has left you no dice."
        return _settle(Outcome(hero, attempt, 0, False, no_pool=True, words=[words]), None, dice)
    first = dice.roll(test.dice, 6, f"for {attempts.attribute_of(attempt).title()}")
    ones_or_sixes = listed([f"{face}s" for face in (1, 6) if test.rerolls(face) and face in first])
    again = dice.roll(test.rerolls_needed(first), 6, f"again, for the {ones_or_sixes}")
    return _judge(hero, attempt, test.resolve(first, again), dice)


def can_add_die(hero: Hero) -> bool:
    """The token that a failure earns can't be spent on that same roll."""
    failure = hero.play.failure
    if not failure or failure.after != hero.play.standing:
        return False
    return tokens.tokens(played(hero, **dict(failure.before))) > 0


def add_die(hero: Hero, dice: Dice) -> Hero:
    """Spend a token on the Test that has just failed, and judge it afresh."""
    if not (failure := hero.play.failure) or not can_add_die(hero):
        raise HerofolioError("A die can be added just after a failed Test, for a Discovery Token.")
    hero = tokens.spend(played(hero, **dict(failure.before)), 1)
    test = attempts.as_test(hero, evaluate(hero), failure.attempt)
    result = Result(test, failure.first, failure.kept, failure.late)
    return _judge(hero, failure.attempt, result.with_die(dice.one(6, "for the token")), dice)


def be_attacked(hero: Hero, attempt: Attempt, dice: Dice, cover: int = 0) -> Hero:
    """With no Test of one's own. `cover` is the Hits of an ally who declared defense."""
    no_less(0, min(attempt.their_hits, cover), "A number of Hits")
    hero, attempt = _roll_for_them(hero, attempt, dice)
    hits, needed = attempt.their_hits, evaluate(hero)["resistance"] + cover
    damage = health.halved(hits) if hits >= needed else 0
    hero = health.hurt(hero, damage)
    return logged(
        hero,
        f"They had {counted(hits, 'Hit')}, and needed {numeral(needed)}. "
        + health.standing_words(hero),
        title="Attacked",
        verdict=f"You take {damage} damage" if damage else "No damage",
        mark=Mark.BAD if damage else Mark.GOOD,
    )


def _roll_for_them(hero: Hero, attempt: Attempt, dice: Dice) -> tuple[Hero, Attempt]:
    if not attempt.their_dice:
        return hero, attempt
    result = Test(attempt.their_dice).resolve(
        dice.roll(attempt.their_dice, 6, "for the other side")
    )
    hero = logged(
        hero,
        _twists(result),
        result.shown,
        title="Their roll",
        verdict=counted(result.hits, "Hit"),
    )
    return hero, edits.revised(attempt, their_hits=attempt.their_hits + result.hits, their_dice=0)


def _judge(hero: Hero, attempt: Attempt, result: Result, dice: Dice) -> Hero:
    bought = attempts.bought_hits(hero, attempt)
    hits = result.hits + bought
    score = counted(hits, "Hit") + ", one of them bought," * bought
    if attempts.is_opposed(hero, attempt):
        score = f"{score} against {attempt.their_hits}."
    else:
        score = f"{score}, and {result.test.target} needed."
    words = ["" if attempts.only_counts(attempt) else score, _twists(result)]
    outcome = Outcome(
        hero, attempt, hits, result.success, result.control, result.complication, words=words
    )
    return _settle(outcome, result, dice)


def _settle(outcome: Outcome, result: Result | None, dice: Dice) -> Hero:
    before, attempt = outcome.hero, outcome.attempt
    run = attempts.run_of(before, attempt)
    title = f"{extended.stage(run)}, with {{}}" if run else _TITLES.get(attempt.purpose)
    work_out(outcome, dice)
    hero, words, failure = outcome.hero, outcome.words, None
    if attempt.qualities:
        words.append(f"With {listed([quoted(name) for name in attempt.qualities])}.")
        if not (outcome.success or outcome.tie):
            hero, earned = tokens.earn(hero)
            words.append(earned)
    if result and not outcome.success:
        failure = Failure(
            attempt=attempt,
            first=result.first,
            kept=result.kept,
            late=result.late,
            before=before.play.standing,
            after=hero.play.standing,
        )
    return logged(
        played(hero, failure=failure),
        " ".join(filter(None, words)),
        result.shown if result else (),
        title=(title or attempt.purpose.label).format(attempts.attribute_of(attempt).title()),
        verdict=outcome.verdict,
        mark=outcome.mark,
    )


def _twists(result: Result) -> str:
    return " ".join(["Control!"] * result.control + ["A Complication!"] * result.complication)
