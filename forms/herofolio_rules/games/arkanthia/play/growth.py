"""What the story leaves behind: levels and fears."""

from herofolio_rules.documents.edits import put
from herofolio_rules.documents.play_state import Mark, journaled, logged
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.book import LATER_LEVEL_AP, price
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter, TraitKind
from herofolio_rules.games.arkanthia.play.pools import POOLS
from herofolio_rules.text.wording import listed, numeral, signed


def next_level(character: ArkanthiaCharacter) -> str:
    """What one more level would bring, in words."""
    now, then = evaluate(character), evaluate(_raised(character))
    gains = {pool.short.upper(): then[pool.key] - now[pool.key] for pool in POOLS}
    return listed([f"{signed(n)} {what}" for what, n in {"AP": LATER_LEVEL_AP, **gains}.items()])


def gain_level(character: ArkanthiaCharacter) -> ArkanthiaCharacter:
    gains, level = next_level(character), numeral(character.level + 1)
    character = journaled(_raised(character), f"Reached level {level}")
    return logged(character, f"{gains}.", title="Level", verdict=f"Level {level}", mark=Mark.GOOD)


def raise_ability(character: ArkanthiaCharacter, line: AbilityLine) -> ArkanthiaCharacter:
    after = changes.train(character, line, line.value + 1)
    return _paid(after, f"{line.name} to {line.value + 1}", line.next_price)


def learn_ability(character: ArkanthiaCharacter, ability: Ability) -> ArkanthiaCharacter:
    return _paid(changes.learn(character, ability), f"Learned {ability.name}", price(0))


def unnamed_fear(character: ArkanthiaCharacter) -> int | None:
    traits = enumerate(character.traits)
    return next((i for i, t in traits if t.kind is TraitKind.FEAR and not t.name.strip()), None)


def name_fear(character: ArkanthiaCharacter, name: str) -> ArkanthiaCharacter:
    if (index := unnamed_fear(character)) is None:
        raise HerofolioError("No fear is waiting for a name.")
    if not name.strip():
        raise HerofolioError("Say what the character has come to fear.")
    return put(character, f"traits.{index}.name", name.strip())


def _paid(character: ArkanthiaCharacter, what: str, points: int) -> ArkanthiaCharacter:
    if (left := evaluate(character).budgets["ability_points"].left) < 0:
        raise HerofolioError(f"That costs {points} AP, and you have {numeral(left + points)}.")
    return journaled(character, f"{what}, for {points} AP")


def _raised(character: ArkanthiaCharacter) -> ArkanthiaCharacter:
    return put(character, "level", character.level + 1)
