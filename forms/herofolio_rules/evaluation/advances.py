"""Awards that wait for the player to advance, such as a story arc or a level."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from herofolio_rules.documents.awards import awards_for, revise, settle, waiting_awards
from herofolio_rules.documents.character import C
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.ledger import AWARD_WAITS, judge_problems
from herofolio_rules.evaluation.results import D_co, Evaluation, Fix, Level, Problem
from herofolio_rules.evaluation.rules import Advance, Rules
from herofolio_rules.text.wording import counted, listed


def with_awarded_advances(
    evaluate: Callable[[C], Evaluation[D_co]], advance: Advance[C]
) -> Callable[[C], Evaluation[D_co]]:
    """Return an `evaluate` that also has a to-do while an awarded advance waits."""

    def evaluate_with_awards(character: C) -> Evaluation[D_co]:
        evaluation = evaluate(character)
        if not (problems := list(_problems(character, advance))):
            return evaluation
        problems = [*judge_problems(problems, character.house_rules), *evaluation.problems]
        problems.sort(key=lambda problem: list(Level).index(problem.level))
        return replace(evaluation, problems=tuple(problems))

    return evaluate_with_awards


def _problems(character: C, advance: Advance[C]) -> Iterator[Problem]:
    if waiting := len(waiting_awards(character, "")):
        message = f"The GM has awarded {counted(waiting, advance.noun)}. {advance.how}"
        fix = Fix("I have had it already", _settle_one)
        yield Problem(Level.TODO, AWARD_WAITS, advance.field, message, (fix,))
    for award in awards_for(character.house_rules.awards, ""):
        if len(award.spent_on) > 1:
            message = (
                f"One awarded {advance.noun} was spent in two copies, on "
                f"{listed(award.spent_on)}. Keep only one of them."
            )
            yield Problem(Level.ERROR, "award_spent_twice", advance.field, message, (), award.id)


def _settle_one(character: Doc) -> Doc:
    return settle(character, waiting_awards(character, "")[:1])


def note_spent_awards(rules: Rules[Doc, D_co], before: Doc, after: Doc) -> Doc:
    """Return `after`, with each award marked that the player's step from `before` has spent."""
    if not after.house_rules.awards:
        return after
    if rules.advance:
        after = _follow_advances(after, rules.advance.taken(before), rules.advance.taken(after))
    budgets = {award.budget for award in after.house_rules.awards if award.waiting and award.budget}
    if budgets:
        for key, budget in rules.evaluate(after).budgets.items():
            if budget.left <= 0:
                after = settle(after, waiting_awards(after, key))
    return after


def _follow_advances(character: Doc, had: Counter[str], has: Counter[str]) -> Doc:
    """A new advance spends the oldest award that waits. One that is taken back frees its award."""
    gained = list((has - had).elements())
    for lost in (had - has).elements():
        awards = awards_for(character.house_rules.awards, "")
        if paid := [award for award in awards if lost in award.spent_on]:
            others = tuple(each for each in paid[-1].spent_on if each != lost)
            character = revise(character, paid[-1], spent_on=others)
        else:
            gained = gained[1:]  # It was only exchanged for another.
    for award, gain in zip(waiting_awards(character, ""), gained, strict=False):
        character = revise(character, award, spent_on=(gain,))
    return character
