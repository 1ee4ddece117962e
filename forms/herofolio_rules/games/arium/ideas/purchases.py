"""Spending a character's CP by chance, and choosing its trades."""

from collections.abc import Iterable

from herofolio_rules.documents import edits
from herofolio_rules.games.arium.book import (
    BOON_CP,
    FEATURE_CP,
    MOST_AT_CREATION,
    MOST_EVER,
    QualityKind,
)
from herofolio_rules.games.arium.ideas.draft import AriumDraft
from herofolio_rules.games.arium.model import (
    AdvancementKind,
    AriumCharacter,
    Attributes,
    BaneTrade,
    Purchases,
    Quality,
)
from herofolio_rules.ideas import spreading
from herofolio_rules.ideas.drafting import MOST_ADDED

# Half of all heroes trade a Bane for a Boon.
_BANE_TRADES = (None, BaneTrade.BOON, BaneTrade.BOON, BaneTrade.GOODY)
_FLAW_TRADE_SHARE = 0.5
# With more CP than this to spend, a third one is sometimes kept for purchases.
_PLENTY_OF_CP = 8
# The share of heroes whose last two CP buy a Boon, and not two Features.
_BOON_SHARE = 0.7
# How the share of the CP falls from each attribute to the next best.
_FALLOFF = 0.52


def choose_trades(draft: AriumDraft) -> AriumCharacter:
    """Take an extra Bane or Flaw by chance, unless the player has begun to choose."""
    hero = draft.character
    if hero.boons or hero.banes or hero.goodies or hero.purchases != Purchases():
        return hero
    bane = draft.rng.choice(_BANE_TRADES)
    flaw = bane is not BaneTrade.GOODY and draft.rng.random() < _FLAW_TRADE_SHARE
    return edits.put(hero, "purchases", Purchases(bane_trade=bane, flaw_trade=flaw))


def pay_for_begun_qualities(draft: AriumDraft) -> AriumCharacter:
    """Buy the Boons and Features that the player has begun, before the CP go on anything else.

    One Boon that the CP can't pay for is earned with a Bane.
    """
    hero, cp = draft.character, draft.left("cp")
    boons_lacking = _lacking(draft, "boons", hero.boons)
    boons = min(boons_lacking, cp // BOON_CP)
    cp -= boons * BOON_CP
    budgeted = hero.budgeted(QualityKind.FEATURE)
    features = min(_lacking(draft, "features", budgeted), cp // FEATURE_CP)
    if boons_lacking - boons == 1 and hero.purchases.bane_trade is None:
        hero = edits.put(hero, "purchases.bane_trade", BaneTrade.BOON)
    return _buy(hero, boons, features)


def spend_cp(draft: AriumDraft) -> AriumCharacter:
    """Raise the attributes that the player hasn't touched, and buy Qualities with the rest."""
    hero, cp = draft.character, min(draft.left("cp"), MOST_ADDED)
    kept = min(cp, _cp_for_purchases(draft, cp))
    scores, default = dict(hero.attributes), Attributes().mind
    untouched = [key for key in draft.calling.best if scores[key] == default]
    scores, unspent = spreading.spread(
        scores,
        cp - kept,
        spreading.shares(draft.rng, untouched, _FALLOFF),
        lambda key: min(MOST_AT_CREATION, MOST_EVER - hero.times_advanced(AdvancementKind(key))),
    )
    cp = kept + unspent
    # A Boon and a Feature for every three CP.
    boons = cp // (BOON_CP + FEATURE_CP)
    if cp == BOON_CP and draft.rng.random() < _BOON_SHARE:
        boons = 1
    features = (cp - boons * BOON_CP) // FEATURE_CP
    return _buy(edits.put(hero, "attributes", scores), boons, features)


def _cp_for_purchases(draft: AriumDraft, cp: int) -> int:
    purchases = draft.character.purchases
    if purchases.boons or purchases.features or purchases.goodies:
        return 0
    return draft.rng.choice([2, 2, 3]) if cp > _PLENTY_OF_CP else 2


def _lacking(draft: AriumDraft, budget: str, qualities: Iterable[Quality]) -> int:
    """By how much the budget falls short of an Effect for each Quality that has none."""
    waiting = sum(not quality.effects for quality in qualities)
    return max(0, waiting - draft.evaluation.budgets[budget].left)


def _buy(hero: AriumCharacter, boons: int, features: int) -> AriumCharacter:
    had = hero.purchases
    purchases = edits.revised(had, boons=had.boons + boons, features=had.features + features)
    return edits.put(hero, "purchases", purchases)
