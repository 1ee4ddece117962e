"""The journal's limits lose none of the player's words."""

import pytest

from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.gains import Gain, record_gains
from support.characters import make


def test_a_full_journal_refuses_another_entry_and_drops_none():
    full = make("arium", play={"journal": [{"date": "2001", "text": str(n)} for n in range(2000)]})
    with pytest.raises(HerofolioError, match="The journal is full"):
        add_to_journal(full, "A hat")
    with pytest.raises(HerofolioError, match="The journal is full"):
        record_gains(full, [], [Gain("hat", "A hat")])


@pytest.mark.parametrize("joint", ["", " "])
def test_a_long_entry_goes_on_in_the_next(joint):
    text = joint.join(f"word{n}" for n in range(400))
    parts = [entry.text for entry in add_to_journal(make("arium"), text).play.journal]
    assert "".join(parts).replace("……", joint) == text
