"""The Play view for Arium: Discover."""

from herofolio_forms.games.arium.play.contests import group, opposed
from herofolio_forms.games.arium.play.extended import extended
from herofolio_forms.games.arium.play.fight import fight
from herofolio_forms.games.arium.play.night import night
from herofolio_forms.games.arium.play.standing import after_roll, status
from herofolio_forms.games.arium.play.tests import tests
from herofolio_forms.play.view import GamePlay, page

PLAY = GamePlay(
    (
        page("Tests", "dice-five", tests),
        page("Fight", "sword", fight),
        page("Opposed", "scales", opposed),
        page("Extended", "path", extended),
        page("Group", "users-three", group),
        page("Game night", "moon-stars", night),
    ),
    status,
    after_roll,
)
