"""What the story leaves behind: levels and fears."""

from herofolio_rules.documents.edits import put
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.book import LATER_LEVEL_AP, price
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.details import AbilityLine
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter, TraitKind
from herofolio_rules.games.arkanthia.play.gains import level_gain
from herofolio_rules.games.arkanthia.play.pools import POOLS, states
from herofolio_rules.play.gains import record_gains
from herofolio_rules.text.wording import listed, numeral, signed


def describe_next_level(character: ArkanthiaCharacter) -> str:
    """Say what one more level would bring: “+8 AP, +3 HP, +2 MP and +3 MR”."""
    now, then = evaluate(character), evaluate(_at_next_level(character))
    gains = [f"{signed(LATER_LEVEL_AP)} AP"]
    for pool in POOLS:
        gains.append(f"{signed(then[pool.key] - now[pool.key])} {pool.abbreviation}")
    return listed(gains)


def gain_level(character: ArkanthiaCharacter) -> ArkanthiaCharacter:
    """Raise the level by one, and write that in the journal and the log."""
    gains, level = describe_next_level(character), numeral(character.level + 1)
    character = record_gains(_at_next_level(character), [], [level_gain(character.level + 1)])
    text = f"{gains}."
    if befallen := states(character, evaluate(character)):
        text += f" Still {listed(befallen).lower()}: a level heals nothing."
    return add_to_log(character, text, title="Level", verdict=f"Level {level}", mark=Mark.GOOD)


def raise_ability(character: ArkanthiaCharacter, line: AbilityLine) -> ArkanthiaCharacter:
    """Buy one more point of an ability, if there are AP enough."""
    after = changes.train(character, line, line.value + 1)
    return _record_purchase(after, f"{line.name} to {line.value + 1}", line.next_price)


def learn_ability(character: ArkanthiaCharacter, ability: Ability) -> ArkanthiaCharacter:
    """Buy the first point of an ability, if there are AP enough."""
    return _record_purchase(changes.learn(character, ability), f"Learned {ability.name}", price(0))


def unnamed_fear(character: ArkanthiaCharacter) -> int | None:
    """Return the index of the first fear that is waiting for a name, if any is."""
    for index, trait in enumerate(character.traits):
        if trait.kind is TraitKind.FEAR and not trait.name.strip():
            return index
    return None


def name_fear(character: ArkanthiaCharacter, name: str) -> ArkanthiaCharacter:
    """Name the fear that a shock has left."""
    if (index := unnamed_fear(character)) is None:
        raise HerofolioError("No fear is waiting for a name.")
    if not name.strip():
        raise HerofolioError("Say what the character has come to fear.")
    return put(character, f"traits.{index}.name", name.strip())


def _record_purchase(character: ArkanthiaCharacter, what: str, points: int) -> ArkanthiaCharacter:
    """Journal what has just been bought for `points` AP, or refuse it if they weren't there."""
    if (left := evaluate(character).budgets["ability_points"].left) < 0:
        raise HerofolioError(f"That costs {points} AP, and you have {numeral(left + points)}.")
    return add_to_journal(character, f"{what}, for {points} AP")


def _at_next_level(character: ArkanthiaCharacter) -> ArkanthiaCharacter:
    return put(character, "level", character.level + 1)
