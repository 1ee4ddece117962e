"""The odds of one roll: its sum, a chart of its chances, and its risks."""

from herofolio_forms.games.adventurers.parts import difficulty_bars
from herofolio_forms.kit.basics import Elided, set_tip
from herofolio_forms.kit.layout import column
from herofolio_forms.kit.odds import Bar, OddsChart
from herofolio_forms.look.lengths import GAP
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.play import odds, preparing
from herofolio_rules.games.adventurers.play.preparing import RollSetup
from herofolio_rules.games.adventurers.play.rollable import Rollable
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import joined, signed


class OddsTile:
    def __init__(self) -> None:
        self._heading = Elided("", "heading")
        self._sum = Elided("", "small")
        self._chart = OddsChart("Chance of success", 6.4)
        self._risks = Elided("", "small")
        parts = self._heading, self._sum, self._chart, self._risks
        self.widget = column(*parts, None, gap=2, margins=(12, GAP), look="tile")

    def display(self, rollable: Rollable, setup: RollSetup) -> None:
        """Show the odds of a roll as it is set up."""
        self._heading.setText(rollable.title)
        self._sum.setText(f"Two dice + {preparing.bonus(rollable, setup).text}")
        set_tip(self._sum, self._sum.text())
        try:
            bars, risks = _bars(rollable, setup), _risks(rollable, setup)
        except HerofolioError:  # The bonus is too large to roll.
            bars, risks = [], []
        self._chart.display(bars)
        axis = f"By the foe's {rollable.opposed_by.label}" if setup.is_opposed(rollable) else ""
        self._risks.setText(joined(" · ", axis, *risks))


def _bars(rollable: Rollable, setup: RollSetup) -> list[Bar]:
    if not setup.is_opposed(rollable):
        return difficulty_bars(preparing.chances_by_difficulty(rollable, setup), setup.difficulty)
    return [
        Bar(signed(foe), chance, f"Against {signed(foe)}", foe == setup.foe_bonus(rollable))
        for foe, chance in preparing.chances_by_foe(rollable, setup).items()
    ]


def _risks(rollable: Rollable, setup: RollSetup) -> list[str]:
    risks = odds.risks(preparing.prepare(rollable, setup))
    words = [f"Critical {percent(risks.critical)}", f"Fumble {percent(risks.fumble)}"]
    if risks.strain:
        words.append(f"Strain {percent(risks.strain)}")
    return words
