import pytest

from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.ideas.quality_names import idea_tables
from support.characters import make
from support.games import GAMES


def table(kind, category=None):
    found = (t for t in idea_tables(QualityKind(kind)) if category in (None, t.category))
    return {idea.name: idea.effect for t in found for idea in t.ideas}


def test_inspire_me_names_a_boon_with_its_effect_in_one_step(player):
    player.open(make("arium", boons=[{}]))
    before = player.character
    player.click("Qualities")
    for _ in range(5):
        last = player.character.boons[0].name
        player.click("Inspire me", "boons")
        [boon] = player.character.boons
        assert boon.name != last and boon.effects == (table("Boon")[boon.name],)
        assert player.field("boons.0.name").text() == boon.name
        assert player.evaluation.budgets["boons"].left == 0
    for _ in range(5):
        player.shortcut("Ctrl+Z")
    assert player.character == before


def test_inspire_me_keeps_the_players_effects_and_the_category_chosen(player):
    player.open(make("arium", goodies=[{"features": [{}], "flaws": [{}]}], banes=[{}]))
    player.click("Goodies")
    player.click("Add a 6", "goodies.0.features")
    player.pick("Choose the kind of idea", "Combat", "goodies.0.features")
    for _ in range(4):
        [feature] = player.character.goodies[0].features
        assert feature.effects == (Effect.ADD_SIX,)
        assert table("Feature", "combat")[feature.name] is Effect.ADD_SIX
        player.click("Inspire me", "goodies.0.features")
    player.click("Inspire me", "goodies.0.flaws")
    assert player.character.goodies[0].flaws[0].name in table("Flaw")
    player.click("Qualities")
    player.click("Inspire me", "banes")
    assert player.character.banes[0].name in table("Bane")


@pytest.mark.parametrize("game", GAMES)
def test_finish_this_for_me_is_one_step_that_keeps_the_name(player, game):
    player.new(game)
    player.type("name", "Ode")
    before = player.character
    player.click("Finish")
    player.click("Finish this for me")
    assert player.character.name == "Ode" and player.evaluation.problems == ()
    assert player.sees("Ready for the table") and not player.all("Finish this for me")
    player.shortcut("Ctrl+Z")
    assert player.character == before and player.all("Finish this for me")


def test_the_players_own_pack_is_drawn_on_only_when_ticked(player):
    player.open(make("arium", boons=[{"name": "Zorblat", "effects": ["++"]}]))
    player.click("Qualities")
    player.click("Keep in my pack", "boons")
    player.click("Remove this Boon")
    player.click("Finish")

    def drawn(tick):
        if tick:
            player.click("Also draw on “My pack”")
        player.click("Finish this for me")
        names = [boon.name for boon in player.character.boons]
        player.shortcut("Ctrl+Z")
        return "Zorblat" in names

    assert not any(drawn(tick=False) for _ in range(6))
    assert any(drawn(tick=True) for _ in range(30))
