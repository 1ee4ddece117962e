"""Extended Tests, plain and opposed: what each step leaves for those after it."""

from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play_state import Edge, ExtendedStep, ExtendedTest
from herofolio_rules.text.wording import counted, listed, numeral, signed

MOST_ONGOING = 3


def begin(hero: AriumCharacter, ongoing: int, *, opposed: bool = False) -> AriumCharacter:
    """Begin an extended Test, with `ongoing` Tests between its first and its last."""
    if not 1 <= ongoing <= MOST_ONGOING:
        raise HerofolioError(
            f"An extended Test has 1 to {MOST_ONGOING} Tests between its first and its last, "
            f"and not {numeral(ongoing)}."
        )
    hero = update_play(hero, extended=ExtendedTest(opposed=opposed, ongoing=ongoing))
    return add_to_log(
        hero, "Began an extended opposed Test." if opposed else "Began an extended Test."
    )


def abandon(hero: AriumCharacter) -> AriumCharacter:
    """Give up the extended Test that is under way."""
    return add_to_log(update_play(hero, extended=None), "Gave up the extended Test.")


def stages(run: ExtendedTest) -> list[str]:
    """The name of each Test, from the first to the one that decides."""
    numbers = range(1, _ongoing(run) + 1)
    if run.opposed:
        return ["Opening", *(f"Round {number}" for number in numbers), "Decider"]
    return ["Planning", *(f"Ongoing {number}" for number in numbers), "Resolution"]


def stage(run: ExtendedTest) -> str:
    """The name of the Test that comes next."""
    names = stages(run)
    return names[-1] if is_deciding(run) else names[len(run.steps)]


def is_deciding(run: ExtendedTest) -> bool:
    """Whether the Test that comes next is the last."""
    return len(run.steps) > _ongoing(run)


def extra_dice(run: ExtendedTest) -> int:
    """The dice that the next Test gains or loses: by the rounds won, or else by the planning."""
    if not run.steps:
        return 0
    first, *later = run.steps
    if run.opposed:
        return sum(step.success for step in later)
    dice = 1 if first.success else -1
    if first.control:
        dice += 1
    if first.complication:
        dice -= 1
    return dice


def edge(run: ExtendedTest) -> Edge:
    """What the next Test has: by the opening if it is opposed, or else by the last ongoing Test."""
    if run.opposed and run.steps:
        won = run.steps[0].success
    elif len(run.steps) > 1:
        won = run.steps[-1].success
    else:
        return Edge.NONE
    return Edge.ADVANTAGE if won else Edge.DISADVANTAGE


def other_side(run: ExtendedTest) -> ExtendedTest:
    """An opposed one as the other side has played it."""
    return ExtendedTest(opposed=True, ongoing=run.ongoing, steps=run.their_steps)


def record_their_step(
    hero: AriumCharacter, run: ExtendedTest, step: ExtendedStep
) -> AriumCharacter:
    """Add a step to the other side's."""
    return update_play(hero, extended=revised(run, their_steps=(*run.their_steps, step)))


def progress_in_words(run: ExtendedTest) -> str:
    """What the steps so far do to the next Test, and to a successful outcome."""
    changes = [effect.label for effect in edge(run).effects]
    if dice := extra_dice(run):
        changes.insert(0, f"{signed(dice)}D")
    sentences = []
    if changes:
        sentences.append(f"The next Test has {listed(changes)}.")
    if facts := _facts(run):
        sentences.append(f"Success will bring {listed(facts)}.")
    return " ".join(sentences)


def record_step(
    hero: AriumCharacter,
    run: ExtendedTest,
    step: ExtendedStep,
    *,
    cut_short: bool = False,
    they_win: bool = False,
) -> tuple[AriumCharacter, str]:
    """Add a step, or end the extended Test with it. Also returns words for the log."""
    if not (cut_short or is_deciding(run)):
        run = revised(run, steps=(*run.steps, step))
        return update_play(hero, extended=run), progress_in_words(run)
    if not step.success:
        their_facts = _facts(other_side(run)) if they_win else []
        outcome = f"fails, and the other side has {listed(their_facts)}" if their_facts else "fails"
    elif facts := _facts(run):
        outcome = f"succeeds, with {listed(facts)}"
    else:
        outcome = "succeeds"
    return update_play(hero, extended=None), f"The extended Test {outcome}."


def _facts(run: ExtendedTest) -> list[str]:
    """What a successful outcome will come with. The first Test adds no facts."""
    facts = []
    if good := sum(step.control for step in run.steps[1:]):
        facts.append(counted(good, "good fact"))
    if bad := sum(step.complication for step in run.steps[1:]):
        facts.append(counted(bad, "bad fact"))
    return facts


def _ongoing(run: ExtendedTest) -> int:
    """A file may hold any number."""
    return max(1, min(run.ongoing, MOST_ONGOING))
