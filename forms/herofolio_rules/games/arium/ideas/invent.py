"""Finishing an Arium character by chance."""

from collections.abc import Sequence
from random import Random

from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.ideas import goodies, purchases, qualities
from herofolio_rules.games.arium.ideas.draft import AriumDraft
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.dealing import deal

_STURDY_BODY = 3


def finish(character: AriumCharacter, rng: Random, packs: Sequence[Pack]) -> AriumCharacter:
    """Fill in all that is still open, and keep all that the player chose."""
    draft = AriumDraft(character, rng, packs)
    return draft.finish(
        lambda: inventing.with_name(draft.character, rng),
        lambda: purchases.choose_trades(draft),
        lambda: purchases.pay_for_begun_qualities(draft),
        lambda: purchases.spend_cp(draft),
        lambda: _write_concept(draft),
        lambda: qualities.fill_boons(draft),
        lambda: qualities.fill_banes(draft),
        lambda: goodies.fill_goodies(draft),
        lambda: goodies.fill_features_or_flaws(draft, QualityKind.FEATURE),
        lambda: goodies.fill_features_or_flaws(draft, QualityKind.FLAW),
    )


def _write_concept(draft: AriumDraft) -> AriumCharacter:
    hero, words, pick = draft.character, draft.words, draft.rng.choice
    best, *_, worst = draft.attributes_best_first()
    builds = words.sturdy if hero.attributes.body >= _STURDY_BODY else words.slight
    answers = {
        "who": pick(draft.calling.stories),
        "personality": f"{pick(words.virtues[best])}, but {pick(words.failings[worst])}.",
        "looks": f"{pick(builds)}, with {deal(draft.rng, 'marks', words.marks)}.",
    }
    for key, answer in answers.items():
        hero = inventing.with_text(hero, f"concept.{key}", answer)
    return inventing.with_story(hero, draft.rng)
