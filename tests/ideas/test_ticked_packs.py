"""Finishing draws on the player's own packs only when they are ticked."""

from herofolio_desktop.library.pack_store import MINE
from herofolio_rules.games.arrgs.model import Race
from herofolio_rules.ideas.finishing import optional_packs
from support.characters import make
from support.finishing import finished, pack_store
from support.games import RULES


def test_a_players_pack_is_drawn_on_only_when_it_is_ticked():
    rules, store, empty = RULES["arrgs"](), pack_store("arrgs"), make("arrgs")
    assert optional_packs(empty, rules, store.offers) == []
    races = next(category for category in rules.categories if category.model is Race)
    store.keep(races, Race(name="Zorblat", vitality=9))
    assert optional_packs(empty, rules, store.offers) == [MINE]

    unticked = [finished(empty, seed).race for seed in range(6)]
    ticked = [finished(empty, seed, [MINE]).race for seed in range(6)]
    assert all(race.starter for race in unticked)
    assert any(race.name == "Zorblat" for race in ticked)
