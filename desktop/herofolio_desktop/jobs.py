"""A request for sheets: the same one serves the command line, the preview, a file and a printer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, replace
from typing import TYPE_CHECKING

from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents.character import Character, Opponent, is_player_character
from herofolio_rules.records import record
from herofolio_rules.tuning.garbage import uncollected
from herofolio_sheets.options import Options

if TYPE_CHECKING:
    from herofolio_desktop.games.game import Game
    from herofolio_sheets.design import AnyDesign, Subject
    from herofolio_sheets.pdf.render import Rendered


@record
class _Subjects:
    """A base of its own, so that this field comes before the options, which all have defaults."""

    # One for each sheet: a character, or a game's id for a blank.
    subjects: tuple[Character | str, ...]


@record
class Job(Options, _Subjects):
    """What to print, and how: `Job(subjects, paper, …)`, with any of the options."""

    # A party's new character, whose choices the blanks of its game follow.
    newcomer: Character | None = None

    @property
    def options(self) -> Options:
        """How to print, without the subjects."""
        return Options(**{option.name: getattr(self, option.name) for option in fields(Options)})

    @property
    def game_ids(self) -> list[str]:
        """The subjects' games, in order, and each only once."""
        ids = [subject if isinstance(subject, str) else subject.game for subject in self.subjects]
        return list(dict.fromkeys(ids))

    @property
    def blank(self) -> bool:
        return isinstance(self.subjects[0], str)

    @property
    def opponents_only(self) -> bool:
        """Whether it is all opponents' cards, which are cut apart and have no journal."""
        return all(isinstance(subject, Opponent) for subject in self.subjects)

    @uncollected()  # Every page is kept until the end, so a collection would find little.
    def render(
        self,
        games: GameRegistry,
        *,
        for_printer: bool = False,
        compressed: bool = True,
        progress: Callable[[float], object] = lambda share: None,
    ) -> Rendered:
        """Make the PDF. `progress` hears how much is done, from 0 to 1."""
        from herofolio_sheets.pdf.render import render

        subjects = [with_design(subject, games, self.newcomer) for subject in self.subjects]
        if self.summary or self.screen_only:
            subjects = _with_screens(subjects, games)
        return render(
            subjects,
            self.options,
            for_printer=for_printer,
            compressed=compressed,
            progress=progress,
        )


def _with_screens(subjects: list[Subject], games: GameRegistry) -> list[Subject]:
    """Give each player character's design what its game has for the GM's screen."""
    from herofolio_sheets.screen import Screen

    designs: dict[Game, AnyDesign] = {}
    with_screens = []
    for subject in subjects:
        game = games.of(subject.character)
        if is_player_character(subject.character) and not subject.blank:
            if game not in designs:
                screen = Screen(game.party_play(), game.topics)
                designs[game] = replace(subject.design, screen=screen)
            subject = replace(subject, design=designs[game])
        with_screens.append(subject)
    return with_screens


def with_design(
    subject: Character | str, games: GameRegistry, newcomer: Character | None = None
) -> Subject:
    """A character, or a game's blank, together with its evaluation and its sheet's design."""
    from herofolio_sheets.design import Subject

    if isinstance(subject, str):
        if newcomer and newcomer.game == subject:
            from herofolio_rules.evaluation.parties import decisions

            game = games.of(newcomer)
            decided = decisions(game.rules(), newcomer)
            return Subject(game, game.sheet(), newcomer, games.evaluate(newcomer), True, decided)
        game = games[subject]
        new = game.rules().new()
        return Subject(game, game.sheet(), new, games.evaluate(new), blank=True)
    game = games.of(subject)
    if game.opponent and isinstance(subject, Opponent):
        design = game.opponent.sheet()
    else:
        design = game.sheet()
    return Subject(game, design, subject, games.evaluate(subject))
