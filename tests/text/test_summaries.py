"""A summary leaves out the values that say they are minor, whatever their keys look like."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import Fact
from herofolio_rules.party.members import Member
from herofolio_rules.party.party_play import PartyPlay
from support.characters import make
from support.games import GAMES


def test_a_members_numbers_go_by_the_flag_and_not_by_a_colon():
    hero = make("arium", name="Ann")
    ledger = Ledger(hero)
    ledger.value("pool:luck", "Luck", Fact(3))
    ledger.value("dagger", "Dagger", Fact(4), minor=True)
    shown = PartyPlay(GAMES["arium"].combat()).values(Member(hero, ledger.evaluation(None)))
    assert [(label, value.number) for label, value in shown] == [("Luck", 3)]
