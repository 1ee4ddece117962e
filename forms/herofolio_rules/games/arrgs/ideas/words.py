"""What the game's word list holds: callings, and the events of our own Lifepath."""

from collections.abc import Iterable

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model
from herofolio_rules.games.arrgs.book import OptionList, Skill
from herofolio_rules.games.arrgs.model import Event
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.word_lists import word_list


class ArrgsCalling(inventing.Calling):
    """Races, Options, gear and spells are named as in the starter pack."""

    role: OptionList
    skills: tuple[Skill, ...]
    expertise: tuple[str, ...]
    training: Event
    races: tuple[str, ...]
    options: tuple[str, ...]
    armour: tuple[str, ...]
    attacks: tuple[str, ...]
    equipment: tuple[str, ...]
    spells: tuple[str, ...] = ()

    @property
    def signs(self) -> Iterable[str]:
        return (*self.skills, *self.options)


class ArrgsWords(Model):
    callings: tuple[ArrgsCalling, ...]
    births: tuple[Event, ...]
    turns: tuple[Event, ...]


def load_words() -> ArrgsWords:
    """Read the game's word list."""
    return word_list("arrgs", ArrgsWords)


def marked_as_ours(event: Event) -> Event:
    """Return one of our events as a character holds it: the book's tables aren't published."""
    return edits.put(event, "starter", True)
