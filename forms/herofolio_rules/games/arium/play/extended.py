"""Extended Tests, plain and opposed: what each step leaves for those after it."""

from herofolio_rules.documents.play_state import logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.games.arium.play_state import Edge, Extended, Step
from herofolio_rules.text.wording import counted, listed, numeral, signed

MOST_ONGOING = 3


def begin(hero: Hero, ongoing: int, *, opposed: bool = False) -> Hero:
    if not 1 <= ongoing <= MOST_ONGOING:
        raise HerofolioError(
            f"An extended Test has 1 to {MOST_ONGOING} Tests between its first and its last, "
            f"and not {numeral(ongoing)}."
        )
    hero = played(hero, extended=Extended(opposed=opposed, ongoing=ongoing))
    return logged(hero, f"Began an extended {'opposed ' * opposed}Test.")


def abandon(hero: Hero) -> Hero:
    return logged(played(hero, extended=None), "Gave up the extended Test.")


def stages(run: Extended) -> list[str]:
    first, middle, last = (
        ("Opening", "Round", "Decider") if run.opposed else ("Planning", "Ongoing", "Resolution")
    )
    return [first, *(f"{middle} {n + 1}" for n in range(_ongoing(run))), last]


def stage(run: Extended) -> str:
    return stages(run)[-1 if is_deciding(run) else len(run.steps)]


def is_deciding(run: Extended) -> bool:
    return len(run.steps) > _ongoing(run)


def extra_dice(run: Extended) -> int:
    if run.opposed:
        return sum(step.success for step in run.steps[1:])
    return sum((1 if s.success else -1) + s.control - s.complication for s in run.steps[:1])


def edge(run: Extended) -> Edge:
    """From the opening of an opposed one. Otherwise, from the ongoing Test just before."""
    deciding = run.steps[:1] if run.opposed else run.steps[1:][-1:]
    if not deciding:
        return Edge.NONE
    return Edge.ADVANTAGE if deciding[0].success else Edge.DISADVANTAGE


def facts(run: Extended) -> list[str]:
    """What a successful outcome will come with."""
    good = sum(step.control for step in run.steps[1:])
    bad = sum(step.complication for step in run.steps[1:])
    return [counted(n, f"{kind} fact") for n, kind in ((good, "good"), (bad, "bad")) if n]


def carried_words(run: Extended) -> str:
    """What the steps so far do to the next Test."""
    dice = extra_dice(run)
    parts = [f"{signed(dice)}D"] * bool(dice) + [effect.label for effect in edge(run).effects]
    words = [f"The next Test has {listed(parts)}."] * bool(parts)
    return " ".join(words + [f"Success will bring {listed(facts(run))}."] * bool(facts(run)))


def stepped(hero: Hero, run: Extended, step: Step, *, ended: bool = False) -> tuple[Hero, str]:
    """With what came of it, in words. `ended` cuts it short."""
    if ended or is_deciding(run):
        brought = f", with {listed(facts(run))}" * bool(facts(run))
        outcome = f"succeeds{brought}" if step.success else "fails"
        return played(hero, extended=None), f"The extended Test {outcome}."
    run = Extended(opposed=run.opposed, ongoing=run.ongoing, steps=(*run.steps, step))
    return played(hero, extended=run), carried_words(run)


def _ongoing(run: Extended) -> int:
    return max(1, min(run.ongoing, MOST_ONGOING))
