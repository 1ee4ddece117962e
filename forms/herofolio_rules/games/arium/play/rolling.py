"""Making a Test at the table: paying for it, rolling it, and logging what came of it."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import attempts, extended, tokens
from herofolio_rules.games.arium.play.consequences import Consequences, Score
from herofolio_rules.games.arium.play.dice import RolledTest
from herofolio_rules.games.arium.play_state import Attempt, ExtendedStep, FailedTest, Purpose
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import counted, listed, quoted

# What the log calls a Test. A step of an extended Test is called by its stage.
_TITLES = {
    Purpose.TEST: "{attribute} Test",
    Purpose.OPPOSED: "Opposed {attribute} Test",
    Purpose.SURPRISE: "Surprise, with {attribute}",
    Purpose.GROUP: "Group {attribute} Test",
    Purpose.INITIATIVE: "Initiative",
    Purpose.COVER: "Defending an ally",
}


def make_test(hero: AriumCharacter, attempt: Attempt, dice: Dice) -> AriumCharacter:
    """Pay for a Test, roll it, apply it and log it.

    The dice are taken in this order: the other side's, the pool, its rerolls.
    """
    evaluation = evaluate(hero)
    attempts.as_test(hero, evaluation, attempt)  # Nonsense is refused before any die is asked for.
    hero = tokens.spend(hero, tokens.price_of(attempt))
    hero, attempt = _roll_for_other_side(hero, attempt, dice)
    test = attempts.as_test(hero, evaluation, attempt)
    if attempts.is_automatic(hero, attempt):
        bought = Score(test.target, success=True)
        return _conclude(hero, attempt, bought, [f"Bought with {tokens.PRICE} tokens."])
    if attempts.has_no_pool(hero, attempt, test):
        nothing = Score(0, success=False, no_pool=True)
        return _conclude(hero, attempt, nothing, ["The planning has left you no dice."])
    rolled = test.roll(dice, f"for {attempts.attribute_of(attempt).title()}")
    return _conclude_roll(hero, attempt, rolled)


def can_add_die(hero: AriumCharacter) -> bool:
    """Whether the tokens in hand could add enough dice to save the Test that has just failed.

    The token that the failure earned can't be spent on that same roll.
    """
    failure = hero.play.failure
    if not failure or failure.after != hero.play.hero_state:
        return False
    before = _take_back(hero, failure)
    rolled = _as_rolled(before, failure)
    return rolled is not None and 0 < rolled.test.target - rolled.hits <= tokens.tokens(before)


def add_die(hero: AriumCharacter, dice: Dice) -> AriumCharacter:
    """Spend a token on the Test that has just failed, and judge it afresh."""
    failure = hero.play.failure
    rolled = _as_rolled(_take_back(hero, failure), failure) if failure else None
    if not (failure and rolled and can_add_die(hero)):
        raise HerofolioError("A die can be added just after a failed Test, for a Discovery Token.")
    hero = tokens.spend(_take_back(hero, failure), 1)
    return _conclude_roll(hero, failure.attempt, rolled.with_die(dice.one(6, "for the token")))


def _as_rolled(hero: AriumCharacter, failure: FailedTest) -> RolledTest | None:
    """The dice of the failed Test. None if they no longer fit it, or it was an action."""
    if failure.attempt.purpose not in (*_TITLES, Purpose.EXTENDED):
        return None
    try:
        test = attempts.as_test(hero, evaluate(hero), failure.attempt)
    except HerofolioError:
        return None
    if not len(failure.first) == len(failure.kept) == test.dice:
        return None
    return RolledTest(test, failure.first, failure.kept, failure.late)


def _take_back(hero: AriumCharacter, failure: FailedTest) -> AriumCharacter:
    """Undo all that the failed Test did, such as a step taken and a token earned."""
    return update_play(hero, **dict(failure.before))


def _roll_for_other_side(
    hero: AriumCharacter, attempt: Attempt, dice: Dice
) -> tuple[AriumCharacter, Attempt]:
    """Log their roll, and return the attempt with their dice turned into Hits.

    In an extended opposed Test it is also a step of theirs.
    """
    run, test = attempts.extended_test_of(hero, attempt), attempts.their_test(hero, attempt)
    step = ExtendedStep(success=attempt.their_hits > 0)
    if attempt.their_dice:
        rolled = test.roll(dice, "for the other side")
        words, verdict = " ".join(rolled.exclamations), counted(rolled.hits, "Hit")
        hero = add_to_log(hero, words, rolled.shown, title="Their roll", verdict=verdict)
        attempt = edits.revised(attempt, their_hits=attempt.their_hits + rolled.hits, their_dice=0)
        step = ExtendedStep(
            success=attempt.their_hits > 0, control=rolled.control, complication=rolled.complication
        )
    if run and run.opposed and not extended.is_deciding(run):
        hero = extended.record_their_step(hero, run, step)
    return hero, attempt


def _conclude_roll(hero: AriumCharacter, attempt: Attempt, rolled: RolledTest) -> AriumCharacter:
    bought = attempts.bought_hits(hero, attempt)
    score = Score(rolled.hits + bought, rolled.success, rolled.control, rolled.complication)
    hits = counted(score.hits, "Hit")
    if bought:
        hits += ", one of them bought,"
    if attempts.is_only_for_hits(attempt):
        opening = []  # The verdict gives the Hits.
    elif attempts.is_opposed(hero, attempt):
        opening = [f"{hits} against {attempt.their_hits}."]
    else:
        opening = [f"{hits}, and {rolled.test.target} needed."]
    return _conclude(hero, attempt, score, opening + rolled.exclamations, rolled)


def _conclude(
    before: AriumCharacter,
    attempt: Attempt,
    score: Score,
    opening: list[str],
    rolled: RolledTest | None = None,
) -> AriumCharacter:
    """Apply a Test, give the token that a failure earns, and log it after the `opening` words."""
    consequences = Consequences(before, attempt, score)
    consequences.work_out()
    hero, sentences = consequences.hero, opening + consequences.sentences
    if attempt.qualities:
        sentences.append(f"With {listed([quoted(name) for name in attempt.qualities])}.")
        if not (score.success or consequences.is_tie):
            hero, earned = tokens.earn(hero)
            sentences.append(earned)
    failure = None
    if rolled and not score.success:
        failure = FailedTest(
            attempt=attempt,
            first=rolled.first,
            kept=rolled.kept,
            late=rolled.late,
            before=before.play.hero_state,
            after=hero.play.hero_state,
        )
    return add_to_log(
        update_play(hero, failure=failure),
        " ".join(sentences),
        rolled.shown if rolled else (),
        title=_title(before, attempt),
        verdict=consequences.verdict,
        mark=consequences.mark,
    )


def _title(hero: AriumCharacter, attempt: Attempt) -> str:
    attribute = attempts.attribute_of(attempt).title()
    if run := attempts.extended_test_of(hero, attempt):
        return f"{extended.stage(run)}, with {attribute}"
    return _TITLES[attempt.purpose].format(attribute=attribute)
