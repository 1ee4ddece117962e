"""A hack's part in the GM's screen, which is too costly to load for any other sheet."""

from collections.abc import Callable, Sequence
from typing import Any

from herofolio_rules.game_files.rewording import Rewording
from herofolio_rules.game_files.standing import Standing
from herofolio_sheets.generated import rules
from herofolio_sheets.generated.hacks import changes_to_the_book, relabelled
from herofolio_sheets.screen import Topic


def hacked_topics(
    new: Standing, own: Callable[[Sequence[Any]], Sequence[Topic]], members: Sequence[Any]
) -> list[Topic]:
    """A built-in game's topics for the GM's screen, and one more for what its hack changes."""
    reworded = Rewording(new.program).apply
    topics = [
        Topic(reworded(x.title), relabelled(list(x.passages), reworded)) for x in own(members)
    ]
    added = [*changes_to_the_book(new), *rules.of_play(new)]
    return [*topics, Topic(new.game.title, added)] if added else topics
