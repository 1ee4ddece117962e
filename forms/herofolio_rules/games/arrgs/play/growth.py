"""Learning by failure: counting a failed check, and taking the rank that failures earn."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arrgs.book import Role, Skill
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.creation.levels import effect_of_improving
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play.gains import gains
from herofolio_rules.play.gains import record_gains
from herofolio_rules.text.wording import numeral, quoted


def record_failure(character: ArrgsCharacter, skill: Skill) -> ArrgsCharacter:
    """Count one more failure in a Skill, and log how near that brings its next rank."""
    count = max(character.skills[skill].failures, 0) + 1
    failed = update_play(edits.put(character, f"skills.{skill}.failures", count), last_skill=None)
    row = evaluate(failed).details.skills[skill]
    verdict, mark = ("A new rank is earned", Mark.GOOD) if row.earned else ("", Mark.PLAIN)
    return add_to_log(
        failed, f"{row.progress}.", title=f"{skill} failed", verdict=verdict, mark=mark
    )


def improve(character: ArrgsCharacter, skill: Skill, role: Role | None) -> ArrgsCharacter:
    """Take the rank that failures have earned."""
    row = evaluate(character).details.skills[skill]
    if not row.earned:
        raise HerofolioError(f"{skill} has only {row.progress} for its next rank.")
    if role is not None and role not in row.roles:
        raise HerofolioError(f"{skill} isn't a Skill of {quoted(character.title_of(role))}.")
    effect = effect_of_improving(character, skill, role)
    improved = changes.improve(character, skill, role)
    return add_to_log(
        record_gains(improved, gains(character), gains(improved)),
        f"{character.title_of(role)}. {effect.summary}." if role else f"{effect.summary}.",
        title=f"{skill} improves",
        verdict=f"Rank {numeral(row.rank + 1)}",
        mark=Mark.GOOD,
    )
