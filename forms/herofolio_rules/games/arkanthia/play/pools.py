"""The three pools: losing and regaining points, unconsciousness, panic and death."""

from dataclasses import dataclass

from herofolio_rules.documents.edits import append
from herofolio_rules.documents.play_state import Mark, journaled, logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter as Hero
from herofolio_rules.games.arkanthia.model import Trait, TraitKind
from herofolio_rules.games.arkanthia.play_state import Collapse
from herofolio_rules.play.amounts import no_less, remaining
from herofolio_rules.text.wording import counted, listed, numeral

Figures = Evaluation[Details]


@dataclass(frozen=True)
class Pool:
    key: str
    short: str
    # The key of its `Collapse` in the state of play, and the start of its thresholds' keys.
    collapse: str = ""
    recovery: str = ""

    def now(self, hero: Hero, figures: Figures) -> int:
        return remaining(figures[self.key], getattr(hero.play, f"{self.short}_lost"))

    def regeneration(self, figures: Figures) -> int:
        return max(figures[f"{self.short}_regeneration"], 0)

    def recovers_above(self, hero: Hero, figures: Figures) -> int:
        one_hit = getattr(hero.play, self.collapse) is Collapse.ONE_HIT
        return figures[f"{self.recovery}{'_after_hit' * one_hit}_above"]

    def collapsed(self, hero: Hero, figures: Figures) -> bool:
        """Whether the character is unconscious, for Hit Points, or in a panic."""
        if not self.collapse or getattr(hero.play, self.collapse) is None:
            return False
        return self.now(hero, figures) <= self.recovers_above(hero, figures)


HP = Pool("hit_points", "hp", "unconscious", "wake")
MP = Pool("mana_points", "mp")
MR = Pool("mental_resilience", "mr", "panic", "calm")
POOLS = (HP, MP, MR)


def states(hero: Hero, figures: Figures) -> tuple[str, ...]:
    if hero.play.dead:
        return ("Dead",)
    named = {"Unconscious": HP, "In a panic": MR}
    return tuple(state for state, pool in named.items() if pool.collapsed(hero, figures))


def lose(hero: Hero, pool: Pool, amount: int) -> Hero:
    """One hit, one spell or one shock."""
    figures = evaluate(hero)
    _check(hero, amount)
    before, was_out = pool.now(hero, figures), pool.collapsed(hero, figures)
    now = max(before - amount, 0)
    hero = _set(hero, figures, pool, now)
    verdict, text = f"Lost {before - now}", f"{numeral(now)} of {figures[pool.key]} left."
    if pool is MP:
        verdict = f"Spent {amount}" if amount <= before else "Not enough Mana"
        if amount > before:
            text = f"It needed {amount}, and took your last {before}. The GM decides what happens."
    elif pool is HP and was_out and not now:
        hero, verdict = played(hero, dead=True), "Dead"
        text = "Damage has left an unconscious character at 0."
    else:
        if before - now >= figures[f"{pool.collapse}_hit"]:
            hero = played(hero, **{pool.collapse: Collapse.ONE_HIT})
        hero = _worn_down(hero, figures, pool)
        if pool.collapsed(hero, figures):
            verdict = "Unconscious" if pool is HP else "Panic"
            above = pool.recovers_above(hero, figures)
            text = f"Lost {before - now}: {text} You {pool.recovery} above {above}."
        if pool is MR and before and not now:
            hero = append(hero, "traits", Trait(kind=TraitKind.FEAR))
            hero = journaled(hero, "Gained a permanent fear")
            text += " You gain a permanent fear."
    mark = Mark.PLAIN if pool is MP and amount <= before else Mark.BAD
    return logged(hero, text, title=figures.values[pool.key].label, verdict=verdict, mark=mark)


def regain(hero: Hero, pool: Pool, amount: int) -> Hero:
    figures = evaluate(hero)
    _check(hero, amount)
    before = pool.now(hero, figures)
    after = _set(hero, figures, pool, before + amount)
    now = pool.now(after, figures)
    text = f"{now} of {figures[pool.key]}.{_recoveries(hero, after, figures)}"
    title, verdict = figures.values[pool.key].label, f"Regained {now - before}"
    return logged(after, text, title=title, verdict=verdict, mark=Mark.GOOD)


def set_to(hero: Hero, pool: Pool, now: int) -> Hero:
    """A correction, which is no hit: it kills nobody, and leaves no fear."""
    no_less(0, now, "A pool")
    figures = evaluate(hero)
    lowered = now < pool.now(hero, figures)
    hero = _set(hero, figures, pool, now)
    return _worn_down(hero, figures, pool) if lowered and pool.collapse else hero


def regained_in(
    hero: Hero, figures: Figures, hours: int, safe: bool = True, slower: tuple[int, int] = (0, 0)
) -> dict[Pool, int]:
    """`slower` is what the GM takes off the hourly HP for injuries, and MR for disturbances."""
    hours, less = max(hours, 0), {HP: slower[0], MP: 0, MR: slower[1]}
    return {
        pool: min(
            hours * max(pool.regeneration(figures) - less[pool], 0) * (safe or pool is MP),
            max(figures[pool.key], 0) - pool.now(hero, figures),
        )
        for pool in POOLS
    }


def in_words(regained: dict[Pool, int]) -> str:
    return listed([f"{n} {pool.short.upper()}" for pool, n in regained.items() if n]) or "nothing"


def rest(hero: Hero, hours: int, safe: bool = True, slower: tuple[int, int] = (0, 0)) -> Hero:
    figures, after = evaluate(hero), hero
    _check(hero, hours)
    regained = regained_in(hero, figures, hours, safe, slower)
    for pool, amount in regained.items():
        after = _set(after, figures, pool, pool.now(hero, figures) + amount)
    text = f"Regained {in_words(regained)}.{_recoveries(hero, after, figures)}"
    return logged(after, text, title="Rest" if safe else "Time", verdict=counted(hours, "hour"))


def rouse(hero: Hero, pool: Pool) -> Hero:
    """Wake or calm the character by a fitting ability, whatever the pool holds."""
    hero, verdict = played(hero, **{pool.collapse: None}), "Awake" if pool is HP else "Calm"
    return logged(hero, "By a fitting ability.", title="Help", verdict=verdict, mark=Mark.GOOD)


def spare(hero: Hero) -> Hero:
    """The table overrules a death."""
    return logged(played(hero, dead=False), "The table has decided so.", verdict="Alive")


def _check(hero: Hero, amount: int) -> None:
    no_less(1, amount)
    if hero.play.dead:
        raise HerofolioError("This character is dead. If the table says otherwise, spare them.")


def _set(hero: Hero, figures: Figures, pool: Pool, now: int) -> Hero:
    was_out = pool.collapsed(hero, figures)
    hero = played(hero, **{f"{pool.short}_lost": max(figures[pool.key] - now, 0)})
    if pool.collapse and not (was_out and pool.collapsed(hero, figures)):
        return played(hero, **{pool.collapse: None})
    return hero


def _worn_down(hero: Hero, figures: Figures, pool: Pool) -> Hero:
    low = pool.now(hero, figures) < figures[f"{pool.collapse}_below"]
    if low and not pool.collapsed(hero, figures):
        return played(hero, **{pool.collapse: Collapse.WORN_DOWN})
    return hero


def _recoveries(before: Hero, after: Hero, figures: Figures) -> str:
    over = [p for p in (HP, MR) if p.collapsed(before, figures) and not p.collapsed(after, figures)]
    return "".join(" You wake." if pool is HP else " The panic passes." for pool in over)
