"""What lasts a scene or longer. A sheet stores it, and anyone else bears it as a condition."""

from collections.abc import Iterator
from functools import cache

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.adventurers.book import LEAST_STAT, MOST_STAT
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play.dice import Check
from herofolio_rules.games.adventurers.play.hero_sheet import sheet_of
from herofolio_rules.games.adventurers.play_state import Effect, EffectKind, RollTopic
from herofolio_rules.play.fighters import Fighter

EMPOWERMENTS = (1, 2, -1, -2)


def usual_effects() -> Iterator[Effect]:
    """Every effect that the book's Powers and Skills can leave for a scene."""
    for kind in EffectKind:
        if kind is EffectKind.EMPOWERED:
            for amount in EMPOWERMENTS:
                yield from (Effect(kind=kind, amount=amount, topic=each) for each in RollTopic)
        elif kind is EffectKind.PROTECTED:
            for mind in range(LEAST_STAT, MOST_STAT + 1):
                yield Effect(kind=kind, amount=mind)
                yield Effect(kind=kind, amount=mind, mage_armor=True)
        else:
            yield Effect(kind=kind)


def effects_on(fighter: Fighter) -> list[Effect]:
    """Those on its sheet, and those that its conditions name."""
    sheet = sheet_of(fighter)
    named = (_by_words().get(folded(condition.name)) for condition in fighter.conditions)
    return [*(sheet.hero.play.effects if sheet else ()), *filter(None, named)]


def effect_on(fighter: Fighter, kind: EffectKind) -> Effect | None:
    """The strongest effect of one kind."""
    found = (effect for effect in effects_on(fighter) if effect.kind is kind)
    return max(found, key=lambda effect: effect.amount + effect.mage_armor, default=None)


def add_effect(hero: Hero, effect: Effect) -> Hero:
    """Put an effect on the hero, in place of one like it that lasts as long."""
    others = (old for old in hero.play.effects if not _replaces(effect, old))
    return update_play(hero, effects=(*others, effect))


def end_effect(hero: Hero, effect: Effect) -> Hero:
    return update_play(hero, effects=tuple(old for old in hero.play.effects if old != effect))


def affected(fighter: Fighter, effect: Effect) -> Fighter:
    """Put an effect on any fighter."""
    if sheet := sheet_of(fighter):
        return fighter.become(add_effect(sheet.hero, effect))
    return fighter.with_condition(effect.words)


def under_effects(check: Check, roller: Fighter, foe: Fighter | None) -> Check:
    """Add what Empower and Advanced Charisma do. Of several alike, only the strongest counts."""
    amounts = [
        effect.amount
        for effect in effects_on(roller)
        if effect.kind is EffectKind.EMPOWERED and effect.topic is check.topic
    ]
    check = check.plus(max([0, *amounts]) + min([0, *amounts]), "for Empower")
    if _side_has(roller, EffectKind.RALLYING):
        check = check.plus(1, "rallied")
    if foe and _side_has(foe, EffectKind.DAUNTING):
        check = check.plus(-1, "daunted")
    return check


def _side_has(fighter: Fighter, kind: EffectKind) -> bool:
    heroes = (ally for ally in fighter.allies if isinstance(ally, Hero))
    of_allies = [effect for hero in heroes for effect in hero.play.effects]
    return any(effect.kind is kind for effect in (*effects_on(fighter), *of_allies))


def _replaces(new: Effect, old: Effect) -> bool:
    same_way = (new.amount < 0) == (old.amount < 0) or new.kind is not EffectKind.EMPOWERED
    return same_way and (new.kind, new.topic, new.lasts) == (old.kind, old.topic, old.lasts)


@cache
def _by_words() -> dict[str, Effect]:
    return {folded(effect.words): effect for effect in usual_effects()}
