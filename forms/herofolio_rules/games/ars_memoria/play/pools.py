"""Health and the three resources in play, and the techniques and bonds that draw on them."""

from collections import Counter
from collections.abc import Callable

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import Resource, TalentKind, UseTime
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.creation.evaluate import evaluate
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Power
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.amounts import remaining, require_at_least
from herofolio_rules.text.wording import numeral, quoted


def health(character: ArsMemoriaCharacter, most: int) -> int:
    """The Health that is left, out of `most`."""
    return remaining(most, character.play.damage)


def hurt(character: ArsMemoriaCharacter, amount: int) -> ArsMemoriaCharacter:
    """Take damage. Ruling: Health stops at 0, where the GM says what happens."""
    return _change_health(character, -require_at_least(0, amount), f"Takes {amount} damage")


def heal(character: ArsMemoriaCharacter, amount: int) -> ArsMemoriaCharacter:
    """Get Health back, up to its maximum."""
    return _change_health(character, require_at_least(0, amount), f"Heals {amount}")


def set_health(character: ArsMemoriaCharacter, number: int) -> ArsMemoriaCharacter:
    """Make `number` the Health that is left, as when the player types over it."""
    damage = evaluate(character)["health"] - require_at_least(0, number)
    return update_play(character, damage=max(damage, 0))


def left(
    character: ArsMemoriaCharacter, resource: Resource, evaluation: Evaluation | None = None
) -> int:
    """How much of a resource is neither bonded nor spent. `evaluation` saves making another."""
    available = (evaluation or evaluate(character))[f"available:{resource}"]
    return remaining(available, character.play.spent(resource))


def set_left(
    character: ArsMemoriaCharacter, resource: Resource, number: int
) -> ArsMemoriaCharacter:
    """Make `number` what is left of a resource, as when the player types over it."""
    spent = max(evaluate(character)[f"available:{resource}"] - require_at_least(0, number), 0)
    return _set_spent(character, resource, spent)


def spend(character: ArsMemoriaCharacter, resource: Resource, amount: int) -> ArsMemoriaCharacter:
    """Spend some of a resource, or refuse if too little is left."""
    _require_left(character, resource, amount)
    spent = max(character.play.spent(resource), 0) + amount
    return _set_spent(character, resource, spent)


def recover(character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
    """Fill Health and the resources, and keep the bonds. The GM says when: that isn't published."""
    fresh = update_play(
        new_round(character), damage=0, focus_spent=0, stamina_spent=0, mana_spent=0
    )
    return add_to_log(fresh, "Health, Focus, Stamina and Mana are full again.", title="Recovery")


def use(character: ArsMemoriaCharacter, power: Power) -> ArsMemoriaCharacter:
    """Pay for a technique and hold its bond, or hold a trait's bond."""
    name = power.name.strip() or power.kind.label
    if not can_be_used(power):
        raise HerofolioError(f"{quoted(name)} is always at work, and needs no using.")
    sentences = []
    if power.kind is TalentKind.TECHNIQUE:
        cost = power.spends
        character = mark_used(spend(character, cost.resource, cost.amount), power.use)
        if cost.amount:
            sentences.append(f"Used as {_one(power.use)}, for {cost.amount} {cost.resource.label}.")
        else:
            sentences.append(f"Used as {_one(power.use)}.")
    if power.bonds.amount:
        if is_bonded(character, power):
            raise HerofolioError(f"{quoted(name)} is bonded already.")
        # Ruling: only what is unspent can be bonded.
        _require_left(character, power.bonds.resource, power.bonds.amount)
        character = changes.bond(character, power)
        sentences.append(f"It bonds {power.bonds.amount} {power.bonds.resource.label}.")
    return add_to_log(character, " ".join(sentences), title=name)


def can_be_used(power: Power) -> bool:
    """Say whether there is anything to do: a trait that needs no bond is always at work."""
    return power.kind is TalentKind.TECHNIQUE or power.bonds.amount != 0


def can_use_now(character: ArsMemoriaCharacter, evaluation: Evaluation, power: Power) -> bool:
    """Say whether enough is left for its cost and its bond, and the bond isn't held already."""
    if not can_be_used(power) or (power.bonds.amount and is_bonded(character, power)):
        return False
    needed = Counter({power.bonds.resource: power.bonds.amount})
    if power.kind is TalentKind.TECHNIQUE:
        needed[power.spends.resource] += power.spends.amount
    return all(amount <= left(character, each, evaluation) for each, amount in needed.items())


def change_actor(
    setup: Setup, change: Callable[[ArsMemoriaCharacter], ArsMemoriaCharacter]
) -> Setup:
    """Change whoever acts. Somebody who has no sheet keeps no pools, and so stays as they are."""
    hero = setup.actor.character
    if not isinstance(hero, ArsMemoriaCharacter):
        return setup
    return setup.with_actor(setup.actor.become(change(hero)))


def is_bonded(character: ArsMemoriaCharacter, power: Power) -> bool:
    """Say whether the bond of this trait or technique is being held."""
    return any(folded(bond.name) == folded(power.name) for bond in character.bonds)


def release(character: ArsMemoriaCharacter, name: str) -> ArsMemoriaCharacter:
    """Release the bonds that the trait or technique of this name holds, and log it."""
    held = [bond for bond in character.bonds if folded(bond.name) == folded(name)]
    if not held:
        raise HerofolioError(f"{quoted(name, 'That')} holds no bond.")
    freed = " and ".join(f"{numeral(bond.amount)} {bond.resource.label}" for bond in held)
    released = changes.release(character, name)
    return add_to_log(released, f"Released, which frees {freed}.", title=name.strip() or "Bond")


def mark_used(character: ArsMemoriaCharacter, time: UseTime) -> ArsMemoriaCharacter:
    """Mark a part of the round as used. Twice isn't refused: only a fight has rounds."""
    return update_play(character, used=tuple(dict.fromkeys((*character.play.used, time))))


def mark_unused(character: ArsMemoriaCharacter, time: UseTime) -> ArsMemoriaCharacter:
    """Make a part of the round available again."""
    used = tuple(each for each in character.play.used if each is not time)
    return update_play(character, used=used)


def new_round(character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
    """Make every part of the round available."""
    return update_play(character, used=())


def _one(time: UseTime) -> str:
    return f"an {time}" if time is UseTime.ACTION else f"a {time}"


def _set_spent(
    character: ArsMemoriaCharacter, resource: Resource, spent: int
) -> ArsMemoriaCharacter:
    return update_play(character, **{f"{resource}_spent": spent})


def _require_left(character: ArsMemoriaCharacter, resource: Resource, amount: int) -> None:
    has = left(character, resource)
    if require_at_least(0, amount) > has:
        raise HerofolioError(f"That takes {amount} {resource.label}, and you have {has} left.")


def _change_health(character: ArsMemoriaCharacter, by: int, words: str) -> ArsMemoriaCharacter:
    most = max(evaluate(character)["health"], 0)
    now = max(min(health(character, most) + by, most), 0)
    return add_to_log(
        update_play(character, damage=most - now), f"{words}: {now} of {most}.", title="Health"
    )
