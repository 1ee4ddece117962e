"""The `Design` of a game file: one of its own, or a built-in game's with a hack's additions."""

from herofolio_rules.game_files.standing import Standing
from herofolio_sheets.design import AnyDesign, Design
from herofolio_sheets.generated import rules
from herofolio_sheets.generated.hacks import hacked_design
from herofolio_sheets.generated.looks import look_called
from herofolio_sheets.generated.pages import pages


def generated_design(new: Standing, base: AnyDesign | None) -> AnyDesign:
    """`new` is a new character's standing, by which the rules are put in words."""
    if base:
        return hacked_design(new, base)
    return Design(look_called(new.game.look), pages, rules.guide(new), rules.of_play(new))
