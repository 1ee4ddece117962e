"""What the character has gained in play, as the journal words it."""

from herofolio_rules.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.wording import quoted

# So that a rank typed by mistake doesn't fill the journal.
_HIGHEST_RANK = 20


def gains(character: ArsMemoriaCharacter) -> list[str]:
    """Creation and growth spend the same points, so only a character that was played has any."""
    if not character.play.log:
        return []
    return [
        *(
            f"Raised {stat.title()} by 1"
            for stat, ranks in character.stat_ranks
            for _ in range(min(ranks, _HIGHEST_RANK))
        ),
        *(
            f"Reached rank {rank + 1} in {quoted(path.name, 'a path')}"
            for path in character.paths
            for rank in range(min(path.rank, _HIGHEST_RANK))
        ),
        *(f"Learned {quoted(talent.name, 'a talent')}" for talent in character.talents),
    ]
