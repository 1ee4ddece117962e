"""A request for sheets: the same one serves the command line, the preview, a file and a printer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from herofolio_desktop.games import GAMES, evaluate
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.paper import Paper

if TYPE_CHECKING:
    from herofolio_sheets.render import Rendered

    from herofolio_rules.character import Character

# A character, or a game's id for a blank sheet.
Subject: TypeAlias = "Character | str"


@dataclass(frozen=True)
class Job:
    subjects: tuple[Subject, ...]
    paper: Paper = Paper.LETTER
    guide: bool = False
    two_up: bool = False

    def render(self) -> Rendered:
        from herofolio_sheets import render

        if self.two_up and self.paper is not Paper.HALF_LETTER:
            raise HerofolioError("two to a page is for half-letter: add --paper half-letter.")
        sheets = [
            render.Subject(GAMES[each], GAMES[each].sheet())
            if isinstance(each, str)
            else render.Subject(GAMES[each.game], GAMES[each.game].sheet(), each, evaluate(each))
            for each in self.subjects
        ]
        return render.render(sheets, self.paper, guide=self.guide, two_up=self.two_up)
