"""An Adventurers! hero who is being finished by chance, and the word list that it draws on."""

from collections.abc import Iterable, Sequence
from random import Random

from herofolio_rules.documents.model import Model
from herofolio_rules.documents.packs import Pack
from herofolio_rules.games.adventurers import RULES
from herofolio_rules.games.adventurers.details import Details, Development
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Minion, Skill
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.drafting import Draft
from herofolio_rules.ideas.word_lists import word_list


class _Calling(inventing.Calling):
    """A kind of hero. Its first Skill is the one that they all have.

    Gear is named as in the starter pack.
    """

    skills: tuple[Skill, ...]
    weapons: tuple[str, ...]
    armor: tuple[str, ...]
    items: tuple[str, ...]

    @property
    def signs(self) -> Iterable[str]:
        return (skill.focus or skill.name for skill in self.skills)


class _Words(Model):
    callings: tuple[_Calling, ...]
    definitions: tuple[str, ...]
    followers: tuple[Minion, ...]
    # What anybody might carry.
    items: tuple[str, ...]


class HeroDraft(Draft[Hero, Details]):
    """The hero so far, with the calling that ties all the steps' choices together."""

    def __init__(self, hero: Hero, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, hero, rng, packs)
        self.words = word_list("adventurers", _Words)
        chosen = [hero.concept.archetype, *(skill.focus or skill.name for skill in hero.skills)]
        self.calling = inventing.fitting_calling(rng, self.words.callings, hero.stats, chosen)
        # The followers of the word list, in the order in which they are offered.
        self.followers = inventing.shuffled(rng, self.words.followers)
        self.began_without_gear = not (hero.weapons or hero.armor or hero.items)

    @property
    def development(self) -> Development:
        return self.evaluation.details.development
