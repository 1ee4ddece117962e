"""The three pools: what each holds now, and whether its loss has made the character collapse."""

from collections.abc import Callable

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play_state import Collapse
from herofolio_rules.play.amounts import remaining
from herofolio_rules.records import unique


@unique
class Pool:
    """Hit Points, Mana Points or Mental Resilience."""

    abbreviation: str
    # The keys of two values: its maximum, and what it regains in an hour.
    key: str
    regeneration_key: str
    # These read and write the points lost, which is what the state of play stores.
    lost: Callable[[ArkanthiaCharacter], int]
    with_lost: Callable[[ArkanthiaCharacter, int], ArkanthiaCharacter]

    def now(self, character: ArkanthiaCharacter, evaluation: Evaluation) -> int:
        """Return the points that are left in the pool."""
        return remaining(evaluation[self.key], self.lost(character))

    def with_points(
        self, character: ArkanthiaCharacter, evaluation: Evaluation, points: int
    ) -> ArkanthiaCharacter:
        """Return the character with `points` in the pool, or with its maximum if that is less."""
        return self.with_lost(character, max(evaluation[self.key] - points, 0))


@unique
class VitalPool(Pool):
    """A pool whose loss makes a character collapse: into unconsciousness, or into panic."""

    # The keys of its thresholds.
    low_key: str
    great_loss_key: str
    recovery_key: str
    recovery_after_great_loss_key: str
    # These read and write why the character has collapsed.
    cause: Callable[[ArkanthiaCharacter], Collapse | None]
    with_cause: Callable[[ArkanthiaCharacter, Collapse | None], ArkanthiaCharacter]

    def recovers_at(self, character: ArkanthiaCharacter, evaluation: Evaluation) -> int:
        """Return the points that end a collapse. It always takes at least one regained."""
        after_one_hit = self.cause(character) is Collapse.ONE_HIT
        key = self.recovery_after_great_loss_key if after_one_hit else self.recovery_key
        return max(evaluation[key], self.now(character, evaluation) + 1)

    def has_collapsed(self, character: ArkanthiaCharacter) -> bool:
        """Say whether this pool has the character unconscious, or in a panic.

        Only regaining points or another's help ends that, and so a new level doesn't.
        """
        return self.cause(character) is not None

    def with_points(
        self, character: ArkanthiaCharacter, evaluation: Evaluation, points: int
    ) -> ArkanthiaCharacter:
        """Set the points as for any pool, and end a collapse if they are enough."""
        after = super().with_points(character, evaluation, points)
        if points >= self.recovers_at(character, evaluation):
            return self.with_cause(after, None)
        return after


HP = VitalPool(
    abbreviation="HP",
    key="hit_points",
    regeneration_key="hp_regeneration",
    lost=lambda character: character.play.hp_lost,
    with_lost=lambda character, lost: update_play(character, hp_lost=lost),
    low_key="unconscious_below",
    great_loss_key="unconscious_hit",
    recovery_key="wake_at",
    recovery_after_great_loss_key="wake_after_hit_at",
    cause=lambda character: character.play.unconscious,
    with_cause=lambda character, cause: update_play(character, unconscious=cause),
)
MP = Pool(
    abbreviation="MP",
    key="mana_points",
    regeneration_key="mp_regeneration",
    lost=lambda character: character.play.mp_lost,
    with_lost=lambda character, lost: update_play(character, mp_lost=lost),
)
MR = VitalPool(
    abbreviation="MR",
    key="mental_resilience",
    regeneration_key="mr_regeneration",
    lost=lambda character: character.play.mr_lost,
    with_lost=lambda character, lost: update_play(character, mr_lost=lost),
    low_key="panic_below",
    great_loss_key="panic_hit",
    recovery_key="calm_at",
    recovery_after_great_loss_key="calm_after_hit_at",
    cause=lambda character: character.play.panic,
    with_cause=lambda character, cause: update_play(character, panic=cause),
)
POOLS = (HP, MP, MR)


def states(character: ArkanthiaCharacter, evaluation: Evaluation) -> tuple[str, ...]:
    """Return what has befallen the character, in words to show."""
    if character.play.dead:
        return ("Dead",)
    found = []
    if HP.has_collapsed(character):
        found.append("Unconscious")
    if MR.has_collapsed(character):
        found.append("In a panic")
    return tuple(found)
