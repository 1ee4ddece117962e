"""Health and the three resources in play, and the techniques and bonds that draw on them."""

from typing import Any

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import Resource, TalentKind, UseTime
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.creation.evaluate import evaluate
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Power
from herofolio_rules.play.amounts import remaining, require_at_least
from herofolio_rules.text.wording import numeral, quoted


def health(character: ArsMemoriaCharacter, most: int) -> int:
    return remaining(most, character.play.damage)


def hurt(character: ArsMemoriaCharacter, amount: int) -> ArsMemoriaCharacter:
    """Ruling: Health stops at 0, where the GM says what happens."""
    return _change_health(character, -require_at_least(0, amount), f"Takes {amount} damage")


def heal(character: ArsMemoriaCharacter, amount: int) -> ArsMemoriaCharacter:
    return _change_health(character, require_at_least(0, amount), f"Heals {amount}")


def set_health(character: ArsMemoriaCharacter, number: int) -> ArsMemoriaCharacter:
    return update_play(
        character, damage=max(evaluate(character)["health"] - require_at_least(0, number), 0)
    )


def left(
    character: ArsMemoriaCharacter, resource: Resource, values: Evaluation[Any] | None = None
) -> int:
    """What is neither bonded nor spent. `values` saves evaluating the character again."""
    available = (values or evaluate(character))[f"available:{resource}"]
    return remaining(available, character.play.spent(resource))


def set_left(
    character: ArsMemoriaCharacter, resource: Resource, number: int
) -> ArsMemoriaCharacter:
    spent = max(evaluate(character)[f"available:{resource}"] - require_at_least(0, number), 0)
    return update_play(character, **{f"{resource}_spent": spent})


def spend(character: ArsMemoriaCharacter, resource: Resource, amount: int) -> ArsMemoriaCharacter:
    _afford(character, resource, amount)
    spent = max(character.play.spent(resource), 0) + amount
    return update_play(character, **{f"{resource}_spent": spent})


def restore(character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
    """The book has no rule for rest, so this waits for the GM's word. Bonds stay as they are."""
    fresh = update_play(new_round(character), damage=0, **{f"{r}_spent": 0 for r in Resource})
    return add_to_log(fresh, "Health, Focus, Stamina and Mana are full again.", title="Recovery")


def use(character: ArsMemoriaCharacter, power: Power) -> ArsMemoriaCharacter:
    """Pay for a technique and hold its bond, or hold a trait's."""
    name, words = power.name.strip() or power.kind.label, []
    if power.kind is TalentKind.TECHNIQUE:
        character = take(spend(character, power.spends.resource, power.spends.amount), power.use)
        cost = f"{power.spends.amount} {power.spends.resource.label}"
        words.append(
            f"Used as your {power.use}" + (f", for {cost}." if power.spends.amount else ".")
        )
    if power.bonds.amount:
        if holds(character, power):
            raise HerofolioError(f"{quoted(name)} is bonded already.")
        # Ruling: only what is unspent can be bonded.
        _afford(character, power.bonds.resource, power.bonds.amount)
        character = changes.bond(character, power)
        words.append(f"It bonds {power.bonds.amount} {power.bonds.resource.label}.")
    if not words:
        raise HerofolioError(f"{quoted(name)} is always at work, and needs no using.")
    return add_to_log(character, " ".join(words), title=name)


def holds(character: ArsMemoriaCharacter, power: Power) -> bool:
    return any(folded(bond.name) == folded(power.name) for bond in character.bonds)


def release(character: ArsMemoriaCharacter, name: str) -> ArsMemoriaCharacter:
    held = [bond for bond in character.bonds if folded(bond.name) == folded(name)]
    if not held:
        raise HerofolioError(f"{quoted(name, 'That')} holds no bond.")
    freed = " and ".join(f"{numeral(bond.amount)} {bond.resource.label}" for bond in held)
    released = changes.release(character, Power(name=name))
    return add_to_log(released, f"Released, which frees {freed}.", title=name.strip() or "Bond")


def take(character: ArsMemoriaCharacter, time: UseTime) -> ArsMemoriaCharacter:
    """A second in one round isn't refused: outside a fight nobody counts rounds."""
    return update_play(character, used=tuple(dict.fromkeys((*character.play.used, time))))


def give_back(character: ArsMemoriaCharacter, time: UseTime) -> ArsMemoriaCharacter:
    return update_play(
        character, used=tuple(each for each in character.play.used if each is not time)
    )


def new_round(character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
    return update_play(character, used=(), last_check=None, last_attack=None)


def _afford(character: ArsMemoriaCharacter, resource: Resource, amount: int) -> None:
    if require_at_least(0, amount) > (has := left(character, resource)):
        raise HerofolioError(f"That takes {amount} {resource.label}, and you have {has} left.")


def _change_health(character: ArsMemoriaCharacter, by: int, words: str) -> ArsMemoriaCharacter:
    most = max(evaluate(character)["health"], 0)
    now = max(min(health(character, most) + by, most), 0)
    return add_to_log(
        update_play(character, damage=most - now), f"{words}: {now} of {most}.", title="Health"
    )
