"""What can be wrong in a game file, and how it is told."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted

# The keys and positions that lead to something in the file: ("values", "health", "formula").
Place = tuple[str | int, ...]

_MOST_TOLD = 20
# Comparing names takes time that grows with the square of their length.
_NAME_LETTERS = 60


class Mistake(Exception):
    """One thing that is wrong. `cause` is one or more sentences, without their first capital."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause


class Found(NamedTuple):
    """A mistake, with the line that it is on. That is 0 if it is about the whole file."""

    line: int
    place: Place
    cause: str

    def __str__(self) -> str:
        keys = ".".join(key[:_NAME_LETTERS] for key in self.place if isinstance(key, str))
        if self.line and keys:
            return f"at line {self.line}, in {keys}: {self.cause}"
        return f"at line {self.line}: {self.cause}" if self.line else self.cause


class BadGameFile(HerofolioError):
    """A game file that can't be used. Its message has a line for each mistake."""

    def __init__(self, *mistakes: Found) -> None:
        super().__init__(*mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class Mistakes(Exception):
    """Gathers mistakes, so that an author hears of several at once. Raised when it is time."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Mistake] = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Note a mistake made inside this block, and go on after the block."""
        try:
            yield
        except Mistake as mistake:
            self.found.append(mistake)
            if len(self.found) >= _MOST_TOLD:
                raise self from None

    def stop_if_any(self) -> None:
        if self.found:
            raise self


def nearest(name: str, known: Iterable[str], likeness: float = 0.5) -> str | None:
    """The one of `known` that `name` is most like, if any is like it."""
    by_letters = {each[:_NAME_LETTERS].casefold(): each for each in known}
    close = get_close_matches(name[:_NAME_LETTERS].casefold(), by_letters, n=1, cutoff=likeness)
    return by_letters[close[0]] if close else None


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence, after a space, that offers the nearest right name."""
    meant = nearest(name, known)
    return f" Did you mean {quoted(meant)}?" if meant else otherwise


def spelled_circle(labels: Sequence[str]) -> str:
    """Each step of a circle, back to where it starts: "A, which needs B, which needs A"."""
    return ", which needs ".join([*labels, labels[0]])
