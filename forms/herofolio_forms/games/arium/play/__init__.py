"""The Play view for Arium: Discover."""

from herofolio_forms.games.arium.play.contests import group_page, opposed_page
from herofolio_forms.games.arium.play.extended import extended_page
from herofolio_forms.games.arium.play.fight import fight_page
from herofolio_forms.games.arium.play.night import night_page
from herofolio_forms.games.arium.play.status import after_roll, status
from herofolio_forms.games.arium.play.tests import tests_page
from herofolio_forms.play.view import GamePlay, page
from herofolio_rules.games.arium.model import AriumCharacter

PLAY: GamePlay[AriumCharacter, None] = GamePlay(
    (
        page("Tests", "dice-five", tests_page),
        page("Fight", "sword", fight_page),
        page("Opposed", "scales", opposed_page),
        page("Extended", "path", extended_page),
        page("Group", "users-three", group_page),
        page("Game night", "moon-stars", night_page),
    ),
    status,
    after_roll,
)
