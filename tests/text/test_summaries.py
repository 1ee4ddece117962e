"""A summary leaves out the values that say they are minor, whatever their keys look like."""

from herofolio_forms.builder.member import member_card

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import Fact
from support.characters import make
from support.games import GAMES
from support.player import words_in


def test_a_members_card_goes_by_the_flag_and_not_by_a_colon(qtbot, theme):
    hero = make("arium", name="Ann")
    ledger = Ledger(hero)
    ledger.value("pool:luck", "Luck", Fact(3))
    ledger.value("dagger", "Dagger", Fact(4), minor=True)
    card = member_card(GAMES["arium"], hero, ledger.evaluation(None), print, print)
    qtbot.addWidget(card)
    card.show()
    assert "Luck" in words_in(card)
    assert "Dagger" not in words_in(card)
