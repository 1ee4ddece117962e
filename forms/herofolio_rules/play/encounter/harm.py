"""Damage, healing and conditions, for one combatant or for several at once."""

from collections.abc import Callable, Collection

from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Condition
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.text.wording import tidy

# `hurt` or `heal`.
HealthChange = Callable[[Scene, Collection[int], int], Scene]


def hurt(scene: Scene, indices: Collection[int], amount: int) -> Scene:
    """Deal `amount` damage to each of the combatants at `indices`."""
    return _change_health(scene, indices, amount, hurts=True)


def heal(scene: Scene, indices: Collection[int], amount: int) -> Scene:
    """Heal each of the combatants at `indices` by `amount`."""
    return _change_health(scene, indices, amount, hurts=False)


def known_conditions(scene: Scene) -> list[str]:
    """Name the game's own conditions, and then any other that somebody here has."""
    names = [condition.name for condition in scene.combat.conditions]
    for combatant in scene.encounter.combatants:
        names += [condition.name for condition in combatant.conditions]
    first_spellings: dict[str, str] = {}
    for name in names:
        first_spellings.setdefault(folded(name), name)
    return list(first_spellings.values())


def give(scene: Scene, indices: Collection[int], condition: str, turns: int = 0) -> Scene:
    """Give each combatant a condition for so many `turns`, or with 0, until it is taken off."""
    if not condition.strip():
        raise HerofolioError("Name the condition first.")
    new = edits.revised(Condition(), name=tidy(condition), turns=max(0, turns))
    scene = take_off(scene, indices, condition)
    for index in indices:
        had = scene.encounter.combatants[index].conditions
        scene = scene.with_combatant(index, conditions=(*had, new))
    return scene


def take_off(scene: Scene, indices: Collection[int], condition: str) -> Scene:
    """Take a condition off each of the combatants at `indices`."""
    for index in indices:
        had = scene.encounter.combatants[index].conditions
        kept = tuple(each for each in had if folded(each.name) != folded(condition))
        scene = scene.with_combatant(index, conditions=kept)
    return scene


def _change_health(scene: Scene, indices: Collection[int], amount: int, hurts: bool) -> Scene:
    require_at_least(1, amount)
    for index in indices:
        fighter = scene.present_fighter(index)
        try:
            changed = fighter.hurt(amount) if hurts else fighter.healed(amount)
        except HerofolioError as error:
            raise HerofolioError(f"{fighter.name}: {error}") from error
        scene = scene.with_fighter(index, changed)
    summaries = " ".join(scene.standings[index].summary for index in sorted(indices))
    return scene.with_log_entry(f"{amount} {'damage' if hurts else 'healing'}. {summaries}")
