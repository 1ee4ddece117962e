"""What the game's word list holds for making a character up."""

from collections.abc import Iterable

from herofolio_rules.documents.model import Model
from herofolio_rules.ideas.inventing import Calling
from herofolio_rules.ideas.word_lists import word_list


class ArsMemoriaCalling(Calling):
    """A kind of hero. Its paths, skills and belongings are named as in the starter pack."""

    paths: tuple[str, ...]
    skills: tuple[str, ...]
    armor: int
    weapons: tuple[str, ...]
    gear: tuple[str, ...]

    @property
    def signs(self) -> Iterable[str]:
        return self.paths


class ArsMemoriaWords(Model):
    callings: tuple[ArsMemoriaCalling, ...]


def load_words() -> ArsMemoriaWords:
    """Read the game's word list."""
    return word_list("ars-memoria", ArsMemoriaWords)
