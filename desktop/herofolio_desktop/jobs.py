"""A request for sheets: the same one serves the command line, the preview, a file and a printer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, TypeAlias

from herofolio_desktop.games import GAMES
from herofolio_desktop.games.registry import GameRegistry
from herofolio_sheets.options import Options

if TYPE_CHECKING:
    from herofolio_rules.documents.character import Character
    from herofolio_sheets import design
    from herofolio_sheets.pdf import render

# A character, or a game's id for a blank sheet.
Subject: TypeAlias = "Character | str"


@dataclass(frozen=True)
class _Subjects:
    subjects: tuple[Subject, ...]


@dataclass(frozen=True)
class Job(Options, _Subjects):
    """`Job(subjects, paper, …)`, with any of the options."""

    @property
    def blank(self) -> bool:
        return isinstance(self.subjects[0], str)

    @property
    def opponents_only(self) -> bool:
        """Whether it is all opponents' cards, which are cut apart and have no journal."""
        from herofolio_rules.documents.kinds import kind_of

        return all(
            not isinstance(subject, str) and kind_of(subject) != "character"
            for subject in self.subjects
        )

    def render(
        self,
        games: GameRegistry = GAMES,
        *,
        for_printer: bool = False,
        progress: Callable[[float], object] = lambda share: None,
    ) -> render.Rendered:
        from herofolio_sheets.pdf.render import render

        options: dict[str, Any] = {key.name: getattr(self, key.name) for key in fields(Options)}
        subjects = [with_design(subject, games) for subject in self.subjects]
        return render(subjects, Options(**options), for_printer=for_printer, progress=progress)


def with_design(subject: Subject, games: GameRegistry = GAMES) -> design.Subject:
    """A character, or a game's blank, together with its evaluation and its sheet's design."""
    from herofolio_sheets.design import Subject

    if isinstance(subject, str):
        game = games[subject]
        new = game.rules().character()
        return Subject(game, game.sheet(), new, games.evaluate(new), blank=True)
    game = games[subject.game]
    if game.opponent and not isinstance(subject, game.rules().character):
        chosen = game.opponent.sheet()
    else:
        chosen = game.sheet()
    return Subject(game, chosen, subject, games.evaluate(subject))
