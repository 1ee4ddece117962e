"""The Play view for Adventurers!"""

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.play.fight import fight_page
from herofolio_forms.games.adventurers.play.rest import rest_page
from herofolio_forms.games.adventurers.play.rewards import rewards_page
from herofolio_forms.games.adventurers.play.rolls import rolls_page
from herofolio_forms.play.statuses import Status
from herofolio_forms.play.view import GamePlay, page
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.play import pools, stored_hit
from herofolio_rules.games.adventurers.play.combat import troubles
from herofolio_rules.text.wording import counted, numeral


def _status(form: HeroForm) -> list[Status]:
    hero, evaluation = form.character, form.evaluation
    now, most = pools.endurance(hero, evaluation), evaluation["endurance"]
    statuses = [
        Status(f"Endurance {now} of {numeral(most)}", "heart"),
        Status(f"Heroism {pools.heroism(hero, evaluation)}", "star"),
        Status(counted(evaluation.budgets["coins"].left, "Coin"), "coin"),
        *(Status(state, urgent=True) for state in troubles(hero, evaluation)),
    ]
    if hero.play.effects:
        statuses.append(Status(counted(len(hero.play.effects), "effect"), "sparkle"))
    if stored_hit.waiting_damage(hero) is not None:
        statuses.append(Status("A hit is waiting", urgent=True))
    return statuses


PLAY: GamePlay[AdventurersCharacter, Details] = GamePlay(
    (
        page("Rolls", "dice-six", rolls_page),
        page("Fight and Powers", "sword", fight_page),
        page("Rest", "moon-stars", rest_page),
        page("Rewards", "coin", rewards_page),
    ),
    _status,
)
