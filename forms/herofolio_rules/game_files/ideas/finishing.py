"""Finishing a character of a game file, or of a hack."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.packs import Pack
from herofolio_rules.evaluation.results import Level
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.game_files.ideas.draft import Draft
from herofolio_rules.game_files.ideas.filling import fill
from herofolio_rules.game_files.ideas.mending import Mender
from herofolio_rules.game_files.loading import LoadedGame
from herofolio_rules.ideas.finishing import Finisher
from herofolio_rules.ideas.inventing import with_name, with_story


def finisher(rules: AnyRules, base: Finisher[Any] | None) -> Finisher[Any]:
    """A hack's own choices come first, as they may change what its `base` has to spend."""
    return partial(_finish, rules, base)


def _finish(
    rules: AnyRules,
    base: Finisher[Any] | None,
    character: Character,
    rng: Random,
    packs: Sequence[Pack],
) -> Character:
    if not rules.evaluate(character).count(Level.TODO):
        return character
    if not isinstance(character.definition, LoadedGame):
        return base(character, rng, packs) if base else character
    draft = Draft(rules, character, rng, packs)
    fill(draft)
    if base:
        draft.become(base(draft.character, rng, packs))
    else:
        draft.become(with_story(with_name(draft.character, rng), rng))
    Mender(draft).mend()
    return draft.character
