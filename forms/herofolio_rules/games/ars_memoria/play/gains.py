"""What the character has gained in play, as the journal words it."""

from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, Degree, Stat
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.text.wording import quoted

_DEGREES = tuple(Degree)


def gains(character: ArsMemoriaCharacter) -> list[str]:
    """Creation and growth spend the same points, so only a character that was played has any."""
    return [] if character.play.untouched else bought(character)


def bought(character: ArsMemoriaCharacter) -> list[str]:
    # Ranks are capped, so that one typed by mistake doesn't fill the journal.
    return [
        *(
            f"Raised {stat.label} by 1"
            for stat in Stat
            for _ in range(min(character.stat_ranks.of(stat), 2 * HIGHEST_RANK))
        ),
        *(
            f"Reached rank {rank + 1} in {quoted(path.name, 'a path')}"
            for path in character.paths
            for rank in range(min(path.rank, HIGHEST_RANK))
        ),
        *(f"Learned {quoted(talent.name, 'a talent')}" for talent in character.talents),
        *(
            f"Trained {quoted(skill.name, 'a skill')} to {degree.label}"
            for skill in character.skills
            for degree in _DEGREES[1 : _DEGREES.index(skill.degree) + 1]
        ),
    ]
