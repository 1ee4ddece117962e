"""The start and the end of a game night, and the end of a story arc."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import MOST_EVER, PRIMARY
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import Advancement, AdvancementKind, AriumCharacter
from herofolio_rules.games.arium.play.gains import ADVANCEMENTS, gains
from herofolio_rules.games.arium.play.tokens import set_tokens, tokens
from herofolio_rules.play.gains import record_gains
from herofolio_rules.text.wording import counted


def fresh_tokens(hero: AriumCharacter) -> int:
    """What a reset leaves: the starting number, and any token just earned with Stars."""
    starting = evaluate(hero)["starting_tokens"]
    return starting + 1 if hero.play.star_token else starting


def start_night(hero: AriumCharacter, *, reset_tokens: bool) -> AriumCharacter:
    """Begin a game night, clearing the inventory and the count of tokens earned."""
    play = hero.play
    if reset_tokens:
        hero = set_tokens(hero, fresh_tokens(hero))
    hero = update_play(
        hero,
        night=play.night + 1,
        night_over=False,
        tokens_earned=0,
        star_token=False,
        inventory=0,
        failure=None,
    )
    # The Wishes of a night that was never ended are kept: they have yet to reach the journal.
    if play.night_over:
        hero = update_play(hero, wishes=())
    words = f"Game night {hero.play.night} begins, with {counted(tokens(hero), 'token')}."
    if wishes := _written(play.wishes):
        words += f" You wished for: {'; '.join(wishes)}"
    return add_to_log(hero, words)


def has_stars_for_one_moment(hero: AriumCharacter) -> bool:
    """Whether two or more Stars are for one moment: the player says so, or wrote it twice."""
    moments = [folded(line) for line in _written(hero.play.stars)]
    return hero.play.stars_for_one_moment or len(set(moments)) < len(moments)


def end_night(hero: AriumCharacter) -> AriumCharacter:
    """End the night, and journal its Stars and Wishes. The Wishes stay in view until the next."""
    play = hero.play
    if play.night_over:
        raise HerofolioError("This game night has ended already. Start the next one first.")
    for kind, lines in (("Star", play.stars), ("Wish", play.wishes)):
        for line in _written(lines):
            hero = add_to_journal(hero, f"{kind}: {line}")
    if play.star_rule and has_stars_for_one_moment(hero):
        hero = update_play(hero, tokens_spent=play.tokens_spent - 1, star_token=True)
        hero = add_to_journal(hero, "Earned a Discovery Token for several Stars for one moment")
    hero = update_play(hero, night=max(1, play.night), night_over=True, failure=None)
    hero = update_play(hero, stars=(), stars_for_one_moment=False)
    return add_to_log(hero, f"Game night {hero.play.night} ends.")


def can_advance(hero: AriumCharacter, kind: AdvancementKind) -> bool:
    """Whether this gain is open to the character. Only an attribute has a most."""
    if kind not in PRIMARY:
        return True
    at_creation: int = dict(hero.attributes)[kind]
    return at_creation + hero.times_advanced(kind) < MOST_EVER


def advance(hero: AriumCharacter, kind: AdvancementKind) -> AriumCharacter:
    """Take one gain at the end of a story arc, and journal it."""
    if not can_advance(hero, kind):
        raise HerofolioError(f"{kind.label} is at {MOST_EVER}, which is the most.")
    had = gains(hero)
    hero = edits.append(hero, "advancements", Advancement(kind=kind))
    words = f"A story arc ends, and you gain {ADVANCEMENTS[kind]}."
    is_first_half = kind is AdvancementKind.HALF_BOON and hero.times_advanced(kind) % 2 == 1
    if kind not in PRIMARY and not is_first_half:
        words += " Go to Build to name it."
    return add_to_log(record_gains(hero, had, gains(hero)), words)


def _written(lines: tuple[str, ...]) -> list[str]:
    return [line.strip() for line in lines if line.strip()]
