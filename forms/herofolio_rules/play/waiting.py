"""Storing a performance while it waits, and getting it back."""

from collections.abc import Callable, Iterable, Sequence

from herofolio_rules.documents import edits
from herofolio_rules.documents.waiting_rolls import StoredAnswer, TakenFollowUp, WaitingRoll
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Setup
from herofolio_rules.play.choices import Answers
from herofolio_rules.play.moved_rows import rows_used, with_rows_followed
from herofolio_rules.play.performing import Performance

MOST_WAITING = 30


def with_performance(
    roll: WaitingRoll, performance: Performance, setup: Setup, verdict: str
) -> WaitingRoll:
    """Store the choices and the dice of `performance`, and what they come to now."""
    taken = (TakenFollowUp(label=label, faces=faces) for label, faces in performance.follow_ups)
    return edits.revised(
        roll,
        verdict=verdict,
        action=performance.action.key,
        using=performance.using,
        answers=stored_answers(performance.answers),
        rows=rows_used(performance, setup),
        faces=performance.faces,
        follow_ups=tuple(taken),
    )


def performance_of(roll: WaitingRoll, actions: Sequence[Action], setup: Setup) -> Performance:
    action = next((each for each in actions if each.key == roll.action), None)
    if action is None:
        raise HerofolioError("The game no longer has that action.")
    answers = {it.key: it.number if it.picked is None else it.picked for it in roll.answers}
    follow_ups = tuple((each.label, each.faces) for each in roll.follow_ups)
    stored = Performance(action, roll.using, answers, roll.faces, follow_ups)
    return with_rows_followed(stored, roll.rows, setup)


def stored_answers(answers: Answers) -> tuple[StoredAnswer, ...]:
    stored = []
    for key, answer in answers.items():
        if isinstance(answer, str):
            stored.append(edits.revised(StoredAnswer(), key=key, picked=answer))
        else:
            stored.append(edits.revised(StoredAnswer(), key=key, number=int(answer)))
    return tuple(stored)


def numbers_in(stored: Iterable[StoredAnswer]) -> dict[str, int]:
    return {each.key: each.number for each in stored}


def added(waiting: tuple[WaitingRoll, ...], roll: WaitingRoll) -> tuple[WaitingRoll, ...]:
    """Put `roll` last, under a number that no other has."""
    if len(waiting) >= MOST_WAITING:
        raise HerofolioError(f"{MOST_WAITING} results are waiting. Apply or dismiss some first.")
    taken = {each.number for each in waiting}
    number = next(each for each in range(len(waiting) + 1) if each not in taken)
    return (*waiting, edits.put(roll, "number", number))


def with_keys(roll: WaitingRoll, new_key: Callable[[str], str]) -> WaitingRoll:
    """Follow fighters whose keys have changed."""
    for role, one in (("actor", roll.actor), ("target", roll.target)):
        helps = tuple(edits.put(each, "helper", new_key(each.helper)) for each in one.helps)
        roll = edits.put(roll, role, edits.revised(one, key=new_key(one.key), helps=helps))
    return edits.put(roll, "others", tuple(map(new_key, roll.others)))
