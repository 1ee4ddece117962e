"""Finishing an Arium character by chance."""

from collections.abc import Sequence
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.arium.book import (
    BOON_CP,
    FEATURE_CP,
    MOST_AT_CREATION,
    MOST_EVER,
)
from herofolio_rules.games.arium.ideas.qualities import QualityDraft, counts
from herofolio_rules.games.arium.model import (
    AriumCharacter,
    Attributes,
    BaneTrade,
    Purchases,
)
from herofolio_rules.ideas import inventing, spreading
from herofolio_rules.ideas.drafting import MOST_ADDED

_STURDY_BODY = 3


def finish(character: AriumCharacter, rng: Random, packs: Sequence[Pack]) -> AriumCharacter:
    draft = _Draft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        draft.trades,
        draft.pay_for_rows,
        draft.spend,
        draft.concept,
        lambda: draft.qualities("Boon"),
        lambda: draft.qualities("Bane"),
        draft.goodies,
        lambda: draft.on_goodies("Feature"),
        lambda: draft.on_goodies("Flaw"),
    )


class _Draft(QualityDraft):
    def trades(self) -> AriumCharacter:
        hero = self.character
        if hero.boons or hero.banes or hero.goodies or hero.purchases != Purchases():
            return hero
        bane = self.rng.choice([None, BaneTrade.BOON, BaneTrade.BOON, BaneTrade.GOODY])
        flaw = bane is not BaneTrade.GOODY and self.rng.random() < 0.5
        return edits.put(hero, "purchases", Purchases(bane_trade=bane, flaw_trade=flaw))

    def pay_for_rows(self) -> AriumCharacter:
        """The Qualities that the player has begun have the first call on the CP.

        One Boon that the CP can't pay for is earned with a Bane.
        """
        hero, cp = self.character, self.left("cp")
        features = [row for g in hero.goodies for row in g.features if counts(g, row)]
        for key, rows, price in (
            ("boons", hero.boons, BOON_CP),
            ("features", features, FEATURE_CP),
        ):
            lacking = sum(not row.effects for row in rows) - self.evaluation.budgets[key].left
            count = max(min(lacking, cp // price), 0)
            hero, cp = _bought(hero, key, count), cp - count * price
            if key == "boons" and lacking == count + 1 and hero.purchases.bane_trade is None:
                hero = edits.put(hero, "purchases.bane_trade", BaneTrade.BOON)
        return hero

    def spend(self) -> AriumCharacter:
        hero, cp = self.character, min(self.left("cp"), MOST_ADDED)
        shopped = hero.purchases.boons or hero.purchases.features or hero.purchases.goodies
        kept = 0 if shopped else min(cp, self.rng.choice([2, 2, 3]) if cp > 8 else 2)
        scores, unset = dict(hero.attributes), Attributes().mind
        untouched = [key for key in self.calling.best if scores[key] == unset]
        scores, cp = spreading.spread(
            scores,
            cp - kept,
            spreading.shares(self.rng, untouched, 0.52),
            lambda key: min(MOST_AT_CREATION, MOST_EVER - hero.advanced(key)),
        )
        cp += kept
        boons = cp // 3 or (cp >= BOON_CP and self.rng.random() < 0.7)
        hero = _bought(edits.put(hero, "attributes", scores), "boons", int(boons))
        return _bought(hero, "features", cp - boons * BOON_CP)

    def concept(self) -> AriumCharacter:
        hero, words, pick = self.character, self.words, self.rng.choice
        best, *_, worst = self.ranked()
        builds = words.sturdy if hero.attributes.body >= _STURDY_BODY else words.slight
        answers = {
            "who": pick(self.calling.stories),
            "personality": f"{pick(words.virtues[best])}, but {pick(words.failings[worst])}.",
            "looks": f"{pick(builds)}, with {pick(words.marks)}.",
        }
        for key, answer in answers.items():
            hero = inventing.with_text(hero, f"concept.{key}", answer)
        return inventing.with_story(hero, self.rng)


def _bought(hero: AriumCharacter, key: str, count: int) -> AriumCharacter:
    return edits.put(hero, f"purchases.{key}", getattr(hero.purchases, key) + count)
