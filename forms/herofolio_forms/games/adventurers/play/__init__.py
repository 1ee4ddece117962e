"""The Play view for Adventurers!"""

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.after_roll import after_roll
from herofolio_forms.games.adventurers.play.fight import fight_page
from herofolio_forms.games.adventurers.play.powers import powers_page
from herofolio_forms.games.adventurers.play.rest import rest_page
from herofolio_forms.games.adventurers.play.rewards import rewards_page
from herofolio_forms.games.adventurers.play.rolls import rolls_page
from herofolio_forms.play.view import GamePlay, Status, page
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.text.wording import counted, numeral


def _status(form: HeroForm) -> list[Status]:
    hero, evaluation = form.character, form.evaluation
    now, most = pools.endurance(hero, evaluation), evaluation["endurance"]
    return [
        Status(f"Endurance {now} of {numeral(most)}", "heart"),
        Status(f"Heroism {pools.heroism(hero, evaluation)}", "star"),
        Status(counted(evaluation.budgets["coins"].left, "Coin"), "coin"),
        *(Status(state, urgent=True) for state in COMBAT.states(hero, evaluation)),
    ]


PLAY: GamePlay[AdventurersCharacter, Details] = GamePlay(
    (
        page("Rolls", "dice-six", rolls_page),
        page("Fight", "sword", fight_page),
        page("Powers", "magic-wand", powers_page),
        page("Rest", "moon-stars", rest_page),
        page("Rewards", "coin", rewards_page),
    ),
    _status,
    after_roll,
)
