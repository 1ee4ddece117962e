"""A first answer, by chance, to all that is still open."""

from random import Random

from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.ideas.draft import Draft
from herofolio_rules.game_files.play.rolling import rolled_score
from herofolio_rules.play.dice import Dice


def fill(draft: Draft) -> None:
    """Choices may open numbers, and numbers further choices, so choices are made twice."""
    top = draft.game.top
    _pick_all(draft)
    for array in filter(draft.standing.in_use, draft.game.arrays):
        draft.attempt(draft.shared_out(array))
    scores = {each.path(): _score(draft, each) for each in top.numbers if each in draft.open}
    draft.attempt({path: score for path, score in scores.items() if score is not None}, always=True)
    _pick_all(draft)
    for rows in top.lists:
        if rows in draft.open and draft.standing.in_use(rows):
            for _ in range(draft.rng.randint(2, 4)):
                draft.attempt(draft.one_more_row(rows, ready_made_only=True))
    for text in top.texts:
        if text in draft.open and text.ideas and draft.standing.in_use(text):
            draft.attempt({text.path(): draft.rng.choice(text.ideas)})


def _pick_all(draft: Draft) -> None:
    for choice in draft.game.top.choices:
        for _ in range(0 if choice.optional else 3):
            if not (change := draft.picks(choice)) or draft.attempt(change):
                break


def _score(draft: Draft, number: parts.Number) -> int | None:
    """A roll; or any score, for one of a group that has a range and that nothing else sets."""
    standing = draft.standing
    if number in draft.in_arrays or not standing.in_use(number):
        return None
    least, most = standing.range_of(number)
    if number.roll:
        try:
            return rolled_score(standing, number, _SeededDice(draft.rng))
        except HerofolioError:
            return None
    is_bought = any(number.path() in paths for paths in draft.bought.values())
    if is_bought or number.advances or number.path() in draft.giving:
        return None
    if not number.naming.group or least is None or most is None or not least <= most:
        return None
    if number.show is parts.Show.DIE:
        return draft.rng.choice([n for n in parts.DIE_SIZES if least <= n <= most] or [None])
    return round(draft.rng.triangular(float(least), float(most)))


class _SeededDice(Dice):
    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def _after_fixed(self, count: int, sides: int, purpose: str) -> list[int]:
        return [self._rng.randint(1, sides) for _ in range(count)]
