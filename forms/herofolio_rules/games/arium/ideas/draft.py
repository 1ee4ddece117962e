"""An Arium character that is being finished by chance, and the words that it is made from."""

from collections.abc import Sequence
from random import Random

from herofolio_rules.documents.model import Model
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.arium import RULES
from herofolio_rules.games.arium.ideas.quality_names import Idea
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.dealing import deal
from herofolio_rules.ideas.drafting import Draft
from herofolio_rules.ideas.word_lists import word_list

# This much of what the player wrote under "Who you are" is searched for a calling.
_WORDS_READ = 100


class GoodyIdea(Model):
    """A Goody with Qualities of its own. `category` is the table that any more come from."""

    name: str
    category: str
    features: tuple[Idea, ...]
    flaw: Idea


class _Calling(inventing.Calling):
    boons: tuple[Idea, ...]
    banes: tuple[Idea, ...]
    goodies: tuple[GoodyIdea, ...]


class _Words(Model):
    callings: tuple[_Calling, ...]
    # Goodies that suit any calling.
    goodies: tuple[GoodyIdea, ...]
    # By category, the words that tell what sort of Goody the player has named.
    clues: dict[str, tuple[str, ...]]
    # For the personality, by the best attribute and by the worst.
    virtues: dict[str, tuple[str, ...]]
    failings: dict[str, tuple[str, ...]]
    # For the looks.
    sturdy: tuple[str, ...]
    slight: tuple[str, ...]
    marks: tuple[str, ...]


class AriumDraft(Draft[AriumCharacter, None]):
    """The character so far, with the calling and the Goodies that were picked for it."""

    def __init__(self, character: AriumCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = word_list("arium", _Words)
        said = [word.strip(".,") for word in character.concept.who.split()[:_WORDS_READ]]
        self.calling = inventing.fitting_calling(
            rng, self.words.callings, character.attributes, said
        )
        for_anyone = inventing.shuffled(rng, self.words.goodies)
        for_calling = inventing.shuffled(rng, self.calling.goodies)
        # The first Goody suits the calling, and the second is a surprise.
        surprise = deal(rng, "goodies", self.words.goodies)
        for_anyone.remove(surprise)
        self.goody_ideas = [for_calling[0], surprise, *for_calling[1:], *for_anyone]

    def attributes_best_first(self) -> list[str]:
        """The keys of the primary attributes. The calling's order settles a tie."""
        return sorted(self.calling.best, key=lambda key: -self.evaluation[key])
