"""The start and the end of a game night, and the end of a story arc."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.play_state import journaled, logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import MOST_EVER, PRIMARY
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import Advancement, AdvancementKind
from herofolio_rules.games.arium.model import AriumCharacter as Hero
from herofolio_rules.games.arium.play.gains import ADVANCEMENTS, gains
from herofolio_rules.games.arium.play.tokens import set_tokens, tokens
from herofolio_rules.text.wording import counted

INVENTORY_BOXES = 3
SEVERAL_STARS = 2


def fresh_tokens(hero: Hero) -> int:
    """What a reset leaves: the starting number, and any token just earned with Stars."""
    return evaluate(hero)["starting_tokens"] + hero.play.star_token


def start_night(hero: Hero, *, reset_tokens: bool) -> Hero:
    play = hero.play
    wishes = f" You wished for: {'; '.join(_said(play.wishes))}" if _said(play.wishes) else ""
    hero = played(
        set_tokens(hero, fresh_tokens(hero)) if reset_tokens else hero,
        night=play.night + 1,
        night_over=False,
        tokens_earned=0,
        star_token=False,
        inventory=0,
        failure=None,
    )
    # Those of a night that was never ended have yet to reach the journal.
    hero = played(hero, wishes=()) if play.night_over else hero
    held = counted(tokens(hero), "token")
    return logged(hero, f"Game night {hero.play.night} begins, with {held}.{wishes}")


def end_night(hero: Hero) -> Hero:
    """Stars and Wishes go in the journal. The Wishes also stay in view until the next night."""
    play = hero.play
    if play.night_over:
        raise HerofolioError("This game night has ended already. Start the next one first.")
    for kind, lines in (("Star", play.stars), ("Wish", play.wishes)):
        for line in _said(lines):
            hero = journaled(hero, f"{kind}: {line}")
    if play.star_rule and len(_said(play.stars)) >= SEVERAL_STARS:
        hero = played(hero, tokens_spent=play.tokens_spent - 1, star_token=True)
        hero = journaled(hero, "Earned a Discovery Token for several Stars")
    hero = played(hero, night=max(1, play.night), night_over=True, stars=(), failure=None)
    return logged(hero, f"Game night {hero.play.night} ends.")


def can_advance(hero: Hero, kind: AdvancementKind) -> bool:
    return kind not in PRIMARY or getattr(hero.attributes, kind) + hero.advanced(kind) < MOST_EVER


def advance(hero: Hero, kind: AdvancementKind) -> Hero:
    if not can_advance(hero, kind):
        raise HerofolioError(f"{kind.label} is at {MOST_EVER}, which is the most.")
    hero = edits.append(hero, "advancements", Advancement(kind=kind))
    whole = kind is not AdvancementKind.HALF_BOON or hero.advanced(kind) % 2 == 0
    to_name = " Go to Build to name it." * (kind not in PRIMARY and whole)
    words = f"A story arc ends, and you gain {ADVANCEMENTS[kind]}.{to_name}"
    return logged(journaled(hero, gains(hero)[-1]), words)


def _said(lines: tuple[str, ...]) -> list[str]:
    return [line.strip() for line in lines if line.strip()]
