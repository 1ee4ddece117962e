"""Making a Test at the table: paying for it, rolling it, and logging what came of it."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import attempts, extended, health, tokens
from herofolio_rules.games.arium.play.consequences import Consequences, Score
from herofolio_rules.games.arium.play.dice import RolledTest, Test
from herofolio_rules.games.arium.play_state import Attempt, FailedTest, Purpose
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import counted, listed, numeral, quoted

# What the log calls a Test. A step of an extended Test is called by its stage.
_TITLES = {
    Purpose.TEST: "{attribute} Test",
    Purpose.OPPOSED: "Opposed {attribute} Test",
    Purpose.SURPRISE: "Surprise, with {attribute}",
    Purpose.GROUP: "Group {attribute} Test",
    Purpose.INITIATIVE: "Initiative",
    Purpose.ATTACK: "Attack",
    Purpose.DEFEND: "Defense",
    Purpose.COVER: "Defending an ally",
    Purpose.HEAL: "Healing",
    Purpose.HEAL_ALLY: "Healing an ally",
    Purpose.STABILIZE: "Stabilizing",
    Purpose.DEATH: "Against death",
}


def make_test(hero: AriumCharacter, attempt: Attempt, dice: Dice) -> AriumCharacter:
    """Pay for a Test, roll it, apply it and log it.

    The dice are taken in this order: the other side's, the pool, its rerolls, any healing.
    """
    evaluation = evaluate(hero)
    attempts.as_test(hero, evaluation, attempt)  # Nonsense is refused before any die is asked for.
    if attempt.purpose is Purpose.HEAL:
        health.check_healable(hero)
    if attempt.purpose is Purpose.DEATH and not health.is_down(hero):
        raise HerofolioError("Only the fallen make a Test against death.")
    price = attempt.token_dice
    if attempt.bought:
        price += tokens.PRICE
    hero = tokens.spend(hero, price)
    hero, attempt = _roll_for_other_side(hero, attempt, dice)
    test = attempts.as_test(hero, evaluation, attempt)
    if attempts.is_automatic(hero, attempt):
        bought = Score(test.target, success=True)
        return _conclude(hero, attempt, bought, [f"Bought with {tokens.PRICE} tokens."], dice)
    if attempts.has_no_pool(hero, attempt, test):
        nothing = Score(0, success=False, no_pool=True)
        return _conclude(hero, attempt, nothing, ["The planning has left you no dice."], dice)
    first = dice.roll(test.dice, 6, f"for {attempts.attribute_of(attempt).title()}")
    ones_or_sixes = listed([f"{face}s" for face in (1, 6) if test.rerolls(face) and face in first])
    again = dice.roll(test.rerolls_needed(first), 6, f"again, for the {ones_or_sixes}")
    return _conclude_roll(hero, attempt, test.resolve(first, again), dice)


def can_add_die(hero: AriumCharacter) -> bool:
    """Whether a token can add a die to the Test that has just failed.

    The token that the failure earned can't be spent on that same roll.
    """
    failure = hero.play.failure
    if not failure or failure.after != hero.play.hero_state:
        return False
    return tokens.tokens(_take_back(hero, failure)) > 0


def add_die(hero: AriumCharacter, dice: Dice) -> AriumCharacter:
    """Spend a token on the Test that has just failed, and judge it afresh."""
    failure = hero.play.failure
    if not failure or not can_add_die(hero):
        raise HerofolioError("A die can be added just after a failed Test, for a Discovery Token.")
    hero = tokens.spend(_take_back(hero, failure), 1)
    test = attempts.as_test(hero, evaluate(hero), failure.attempt)
    rolled = RolledTest(test, failure.first, failure.kept, failure.late)
    rolled = rolled.with_die(dice.one(6, "for the token"))
    return _conclude_roll(hero, failure.attempt, rolled, dice)


def be_attacked(
    hero: AriumCharacter, attempt: Attempt, dice: Dice, cover: int = 0
) -> AriumCharacter:
    """Meet an attack with Resistance alone. `cover` is the Hits of an ally who declared defense."""
    require_at_least(0, min(attempt.their_hits, cover), "A number of Hits")
    hero, attempt = _roll_for_other_side(hero, attempt, dice)
    hits, needed = attempt.their_hits, evaluate(hero)["resistance"] + cover
    damage = health.halved(hits) if hits >= needed else 0
    hero = health.lose_health(hero, damage)
    return add_to_log(
        hero,
        f"They had {counted(hits, 'Hit')}, and needed {numeral(needed)}. "
        + health.health_in_words(hero),
        title="Attacked",
        verdict=f"You take {damage} damage" if damage else "No damage",
        mark=Mark.BAD if damage else Mark.GOOD,
    )


def _take_back(hero: AriumCharacter, failure: FailedTest) -> AriumCharacter:
    """Undo all that the failed Test did, such as damage taken and a token earned."""
    return update_play(hero, **dict(failure.before))


def _roll_for_other_side(
    hero: AriumCharacter, attempt: Attempt, dice: Dice
) -> tuple[AriumCharacter, Attempt]:
    """Log their roll, and return the attempt with their dice turned into Hits."""
    if not attempt.their_dice:
        return hero, attempt
    test = Test(attempt.their_dice)
    rolled = test.resolve(dice.roll(attempt.their_dice, 6, "for the other side"))
    words, verdict = " ".join(rolled.exclamations), counted(rolled.hits, "Hit")
    hero = add_to_log(hero, words, rolled.shown, title="Their roll", verdict=verdict)
    return hero, edits.revised(attempt, their_hits=attempt.their_hits + rolled.hits, their_dice=0)


def _conclude_roll(
    hero: AriumCharacter, attempt: Attempt, rolled: RolledTest, dice: Dice
) -> AriumCharacter:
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
    return _conclude(hero, attempt, score, opening + rolled.exclamations, dice, rolled)


def _conclude(
    before: AriumCharacter,
    attempt: Attempt,
    score: Score,
    opening: list[str],
    dice: Dice,
    rolled: RolledTest | None = None,
) -> AriumCharacter:
    """Apply a Test, give the token that a failure earns, and log it after the `opening` words."""
    consequences = Consequences(before, attempt, score, dice)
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
