"""The odds of one roll: its sum, a chart of its chances, and its risks."""

from herofolio_forms.games.adventurers.parts import difficulty_bars
from herofolio_forms.kit.basics import Elided, set_tip
from herofolio_forms.kit.layout import column
from herofolio_forms.kit.odds import OddsChart
from herofolio_forms.look.lengths import GAP
from herofolio_rules.formulas.terms import total
from herofolio_rules.games.adventurers.play import odds, rolling, situation
from herofolio_rules.games.adventurers.play.skill_rolls import Rollable
from herofolio_rules.play.actions import Setup
from herofolio_rules.text.chances import percent


class OddsTile:
    def __init__(self) -> None:
        self._heading = Elided("", "heading")
        self._sum = Elided("", "small")
        self._chart = OddsChart("Chance of success", 6.4)
        self._risks = Elided("", "small")
        parts = self._heading, self._sum, self._chart, self._risks
        self.widget = column(*parts, None, gap=2, margins=(12, GAP), look="tile")

    def display(self, setup: Setup, rollable: Rollable) -> None:
        """Show the odds of a roll as it is set up."""
        check = rolling.unopposed_check(setup, rollable)
        self._heading.setText(check.title)
        self._sum.setText(f"Two dice + {total(check.terms).text}")
        set_tip(self._sum, self._sum.text())
        chances = rolling.chances_by_difficulty(setup, rollable)
        self._chart.display(difficulty_bars(chances, situation.difficulty(setup)))
        risks = odds.risks(check)
        self._risks.setText(f"Critical {percent(risks.critical)} · Fumble {percent(risks.fumble)}")
