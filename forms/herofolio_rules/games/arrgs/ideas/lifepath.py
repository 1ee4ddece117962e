"""Our own Lifepath: a birth, a training and a turning point, with the Options and ranks given."""

from collections.abc import Iterable, Sequence
from random import Random

from herofolio_rules.documents import edits
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.arrgs import RULES
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.book import (
    OptionList,
    Skill,
    Source,
)
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.ideas.words import ArrgsCalling, load_words, marked_as_ours
from herofolio_rules.games.arrgs.model import (
    ArrgsCharacter,
    Event,
    Option,
    Spell,
    SpellSlots,
    Training,
)
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.dealing import deal
from herofolio_rules.ideas.drafting import Draft, fill_unnamed_rows

# The starter pack's Option that brings magic, and those that are of no use without it.
_FIRST_CIRCLE, _LATER_CIRCLES = "First Circle", ("Wider Circle", "Blood Price")
_FIRST_CIRCLE_SLOTS = 2
_FIRST_CIRCLE_SPELLS = 2
# The ranks that a Lifepath gives, from the calling's main Skill down.
_LIFEPATH_RANKS = (2, 1, 1, 1)


def births() -> list[Event]:
    return [marked_as_ours(event) for event in load_words().births]


def turns() -> list[Event]:
    return [marked_as_ours(event) for event in load_words().turns]


def callings() -> list[ArrgsCalling]:
    """List the callings, each of which has a training."""
    return sorted(load_words().callings, key=lambda calling: calling.title)


def roll_all(character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]) -> ArrgsCharacter:
    """Roll the whole Lifepath, to suit the abilities of a character who is made by hand."""
    draft = LifepathDraft(character, rng, packs)
    return draft.take_steps(draft.run_lifepath, draft.choose_magic)


def take_training(
    title: str, character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]
) -> ArrgsCharacter:
    """Take the training of the calling that has this title."""
    draft = LifepathDraft(character, rng, packs)
    draft.calling = next(calling for calling in callings() if calling.title == title)
    return draft.take_steps(draft.add_training, draft.choose_magic)


class LifepathDraft(Draft[ArrgsCharacter, Details]):
    """The part of a draft that runs the Lifepath, and takes the Options and spells it gives."""

    def __init__(self, character: ArrgsCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = load_words()
        ranked = (skill for skill in Skill if self.evaluation[f"rank:{skill}"] > 0)
        chosen = (*ranked, *(option.name for option in character.options))
        self.calling = inventing.fitting_calling(
            rng, self.words.callings, character.abilities, chosen
        )

    def run_lifepath(self) -> ArrgsCharacter:
        """Add three events and, unless the player has taken any, their Options and ranks."""
        hero = self.character
        if hero.lifepath:
            turns = map(marked_as_ours, inventing.shuffled(self.rng, self.words.turns))
            return fill_unnamed_rows(
                hero, "lifepath", "A turning point", lambda _: next(turns, None)
            )
        birth = deal(self.rng, "births", self.words.births)
        turn = deal(self.rng, "turns", self.words.turns)
        events = map(marked_as_ours, (birth, self.calling.training, turn))
        return self._add_gains(edits.append(hero, "lifepath", *events))

    def add_training(self) -> ArrgsCharacter:
        """Add the calling's event alone, with its Options and ranks."""
        training = marked_as_ours(self.calling.training)
        return self._add_gains(edits.append(self.character, "lifepath", training))

    def _add_gains(self, hero: ArrgsCharacter) -> ArrgsCharacter:
        if not any(option.source is Source.LIFEPATH for option in hero.options):
            hero = self._add_lifepath_options(hero)
        if not any(training.granted for training in hero.skills.values()):
            hero = self._add_lifepath_ranks(hero)
        return hero

    def _add_lifepath_options(self, hero: ArrgsCharacter) -> ArrgsCharacter:
        calling = self.calling
        own = self.take_option([calling.role], calling.options[:1])
        other = self.take_option([calling.role, OptionList.UNIVERSAL], calling.options)
        return add_options(hero, (own, other), Source.LIFEPATH)

    def _add_lifepath_ranks(self, hero: ArrgsCharacter) -> ArrgsCharacter:
        main, second, *rest = self.calling.skills
        skills = (main, second, *inventing.shuffled(self.rng, rest))
        for skill, ranks in zip(skills, _LIFEPATH_RANKS, strict=False):
            expertise = self.rng.choice(self.calling.expertise) if skill is main else ""
            if hero.skills[skill] == Training():
                training = Training(granted=ranks, expertise=expertise)
                hero = edits.put(hero, f"skills.{skill}", training)
        return hero

    def choose_magic(self) -> ArrgsCharacter:
        hero = self.character
        if any(option.starter and option.name == _FIRST_CIRCLE for option in hero.options):
            if not hero.spell_slots:
                hero = edits.append(hero, "spell_slots", SpellSlots(slots=_FIRST_CIRCLE_SLOTS))
            if not hero.spells:
                unnamed = [Spell() for _ in range(_FIRST_CIRCLE_SPELLS)]
                hero = edits.append(hero, "spells", *unnamed)

        def make(row: Spell) -> Spell | None:
            liked, have = self.calling.spells, self.character.spells
            return self.take(categories.SPELLS, liked, have, lambda spell: spell.level <= row.level)

        return fill_unnamed_rows(hero, "spells", "Nameless Charm", make)

    def take_option(self, lists: Sequence[OptionList], liked: Sequence[str]) -> Option | None:
        """Take an Option from one of these lists that the character lacks and can use."""
        have = self.character.options
        casts = any(option.name == _FIRST_CIRCLE for option in have)

        def fits(option: Option) -> bool:
            is_usable = casts or option.name not in _LATER_CIRCLES
            return is_usable and (option.from_list is None or option.from_list in lists)

        return self.take(categories.OPTIONS, liked, have, fits)


def add_options(
    character: ArrgsCharacter, options: Iterable[Option | None], source: Source
) -> ArrgsCharacter:
    """Add the Options that were found, as coming from `source`."""
    rows = [edits.put(option, "source", source) for option in options if option]
    return edits.append(character, "options", *rows)
