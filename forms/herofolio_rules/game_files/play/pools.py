"""Spending and regaining a game file's pools."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.play.rolling import plain_roll
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.game_files.translating import track_path
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import listed, numeral


def pools_in_use(standing: Standing) -> list[parts.Figure]:
    return [pool for pool in standing.program.pools if standing.in_use(pool)]


def pool_called(standing: Standing, key: str) -> parts.Figure | None:
    return next((each for each in pools_in_use(standing) if folded(each.key) == folded(key)), None)


def set_pool(standing: Standing, pool: parts.Figure, now: int) -> Character:
    """Put the pool at `now`, keeping it between its least and its most."""
    return edits.put(standing.character, track_path(pool), _to_store(standing, pool, now))


def can_store(standing: Standing, pool: parts.Figure) -> range:
    """All that a character may store for the pool, between its least and its most."""
    track = standing.track(pool)
    low, high = sorted(_to_store(standing, pool, now) for now in (track.least, track.most))
    return range(low, high + 1)


def worsen(standing: Standing, pool: parts.Figure, amount: int) -> Character:
    """Spend from a pool, or fill one that starts empty. What it can't take may spill over."""
    character = standing.character
    for each in spilling_from(standing, pool):
        taken, path = max(0, min(amount, _room(standing, each))), track_path(each)
        character = edits.put(character, path, edits.get(character, path) + taken)
        amount -= taken
    return character


def pay(standing: Standing, roll: parts.Roll, row: str = "") -> tuple[Character, list[str]]:
    """Spend what a roll spends, and say what changed. Refuses if a pool hasn't enough."""
    character, changes = standing.character, []
    for key, written in roll.spends.items():
        pool, amount = pool_called(standing, key), standing.whole(written, row)
        if pool is None or amount <= 0:
            continue
        if amount > (room := _room(standing, pool)):
            lack = f"has room for {room}" if pool.starts_empty else f"has {room} left"
            raise HerofolioError(f"{roll.label} takes {amount}, and {pool.label} {lack}.")
        path, before = track_path(pool), standing.track(pool).now
        character = edits.put(character, path, edits.get(character, path) + amount)
        after = before + amount if pool.starts_empty else before - amount
        changes.append(_change(pool, before, after))
    return character, changes


def spilling_from(standing: Standing, pool: parts.Figure) -> list[parts.Figure]:
    """`pool`, and then each that the one before it spills into."""
    pools = [pool]
    while last := pools[-1].pool:
        following = pool_called(standing, last.spills_into)
        if following is None or following in pools:
            break
        pools.append(following)
    return pools


def restore(standing: Standing, pool: parts.Figure, amount: int | None) -> Character:
    """Bring a pool back towards where it starts, and no further. None is all the way."""
    return edits.put(standing.character, track_path(pool), _restored(standing, pool, amount))


def take_rest(standing: Standing, rest: parts.Rest, dice: Dice) -> Character:
    """Restore what `rest` restores. Every amount is worked out before any pool changes."""
    character, changes, rolled = standing.character, [], []
    for key, amount in rest.restores.items():
        if (pool := pool_called(standing, key)) is None:
            continue
        regained = None
        if amount:
            result = plain_roll(standing, amount).throw(dice, f"for {pool.label}")
            regained = result.total
            rolled += result.shown
        stored, track = _restored(standing, pool, regained), standing.track(pool)
        character = edits.put(character, track_path(pool), stored)
        now = stored if pool.starts_empty else track.size - stored
        if now != track.now:
            changes.append(_change(pool, track.now, now))
    text = f"{listed(changes)}." if changes else "Nothing changes."
    return add_to_log(character, text, rolled, title=rest.label)


def rests_of(standing: Standing) -> list[parts.Rest]:
    """Those in use. A game with pools and no rests gets one that restores them all."""
    game, pools = standing.game, standing.program.pools
    if game.rests or not pools:
        return [rest for rest in game.rests if standing.in_use(rest)]
    naming = parts.Naming(key="rest", label="Restore all")
    return [parts.Rest(naming=naming, restores={pool.key: None for pool in pools})]


def _room(standing: Standing, pool: parts.Figure) -> int:
    """How much more can be spent, or filled of a pool that starts empty."""
    track = standing.track(pool)
    return max(0, track.most - track.now if pool.starts_empty else track.now - track.least)


def _change(pool: parts.Figure, before: int, after: int) -> str:
    return f"{pool.label} goes from {numeral(before)} to {numeral(after)}"


def _restored(standing: Standing, pool: parts.Figure, amount: int | None) -> int:
    stored: int = edits.get(standing.character, track_path(pool))
    if amount is None:
        return min(stored, 0)
    if amount >= 0:
        return min(stored, max(stored - amount, 0))
    now = standing.track(pool).now
    return _to_store(standing, pool, now - amount if pool.starts_empty else now + amount)


def _to_store(standing: Standing, pool: parts.Figure, now: int) -> int:
    track = standing.track(pool)
    now = max(track.least, min(now, track.most))
    return now if pool.starts_empty else track.size - now
