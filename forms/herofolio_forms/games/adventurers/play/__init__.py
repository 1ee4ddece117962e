"""The Play view for Adventurers!"""

from herofolio_forms.games.adventurers.parts import HeroForm
from herofolio_forms.games.adventurers.play.after import after_roll
from herofolio_forms.games.adventurers.play.camp import camp, rewards
from herofolio_forms.games.adventurers.play.pages import fight, powers, rolls
from herofolio_forms.play.view import GamePlay, Status, page
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.text.wording import counted, numeral


def _status(form: HeroForm) -> list[Status]:
    hero, figures = form.character, form.evaluation
    endurance = f"Endurance {pools.endurance(hero, figures)} of {numeral(figures['endurance'])}"
    return [
        Status(endurance, "heart"),
        Status(f"Heroism {pools.heroism(hero, figures)}", "star"),
        Status(counted(figures.budgets["coins"].left, "Coin"), "coin"),
        *(Status(state, urgent=True) for state in COMBAT.states(hero, figures)),
    ]


PLAY = GamePlay(
    (
        page("Rolls", "dice-six", rolls),
        page("Fight", "sword", fight),
        page("Powers", "magic-wand", powers),
        page("Rest", "moon-stars", camp),
        page("Rewards", "coin", rewards),
    ),
    _status,
    after_roll,
)
