"""What the character has gained in play, for the journal."""

from collections.abc import Iterator

from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, Degree, Stat
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Skill
from herofolio_rules.play.gains import Gain
from herofolio_rules.text.wording import quoted

# Ranks are counted only so far, so that a number typed by mistake doesn't fill the journal.
_MOST_RAISES = 2 * HIGHEST_RANK


def gains(character: ArsMemoriaCharacter) -> list[Gain]:
    """Creation and growth spend the same points, so only a character that was played has gains."""
    if character.play.untouched:
        return []
    return list(purchases(character))


def purchases(character: ArsMemoriaCharacter) -> Iterator[Gain]:
    """Every rank, talent and degree that the character has, whenever it was bought."""
    for stat in Stat:
        for _ in range(min(character.stat_ranks.of(stat), _MOST_RAISES)):
            yield Gain(f"stat:{stat}", f"Raised {stat.label} by 1")
    for path in character.paths:
        name = quoted(path.name, "a path")
        for rank in range(1, min(path.rank, HIGHEST_RANK) + 1):
            yield Gain(f"path:{rank}:{path.name.strip()}", f"Reached rank {rank} in {name}")
    for talent in character.talents:
        yield Gain(f"talent:{talent.name.strip()}", f"Learned {quoted(talent.name, 'a talent')}")
    for skill in character.skills:
        name = quoted(skill.name, "a skill")
        for degree in _degrees_trained(skill):
            yield Gain(f"skill:{degree}:{skill.name.strip()}", f"Trained {name} to {degree.label}")


def _degrees_trained(skill: Skill) -> list[Degree]:
    """The degrees above Novice, up to the skill's own."""
    degrees = list(Degree)
    return degrees[1 : degrees.index(skill.degree) + 1]
