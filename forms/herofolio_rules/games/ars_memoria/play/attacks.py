"""An attack: a d20 against evasion, and a d6 of magnitude against armor."""

from fractions import Fraction
from functools import partial

from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import Mark, RolledDie
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.ars_memoria.book import Detection, UseTime
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Path
from herofolio_rules.games.ars_memoria.play import pools, techniques, traits
from herofolio_rules.games.ars_memoria.play.dice import (
    D6,
    UNSEEN,
    d20_roll,
    evasion_while,
    resolve_blow,
)
from herofolio_rules.games.ars_memoria.play.rerolls import D20Roll
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Pick, Tick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.roll_odds import success_chance
from herofolio_rules.play.rolls import Roll, Rolled
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, numeral

EVASION = Amount("evasion", "Evasion", usual=10, least=None)
ARMOR = Amount("armor", "Armor")
SUBTLETY = Amount("subtlety", "Subtlety", hint="It adds to evasion while obscured.", minor=True)
BASE_DAMAGE = Amount("base_damage", "Base damage", usual=2)
OBSCURED = Tick("obscured", "Target is obscured", "Its subtlety adds to its evasion.", minor=True)
NO_WEAPON = "no weapon"
_WEAPONS_PATH, _NO_PATH = "weapon's", "none"
_MOST_TICKS_SHOWN = 4


@record
class _Means:
    """A weapon, or a blow without one, and the path that it is checked with."""

    key: str
    name: str
    damage: int
    path: Path | None = None


def _unarmed_damage(actor: Fighter) -> Amount:
    """The choice of base damage for a hero's attack with no weapon, such as a technique's."""
    details = traits.details_of(actor)
    has_weapons = bool(details and details.weapons)
    return Amount("unarmed", "Damage with no weapon", usual=1, minor=has_weapons, lasting=True)


def _every_means(setup: Setup) -> list[_Means]:
    details = traits.details_of(setup.actor)
    if details is None:
        return [_Means(NO_WEAPON, "Attack", setup.actor.number(BASE_DAMAGE))]
    means = []
    for index, row in enumerate(details.weapons):
        name, path = row.weapon.name.strip() or "Weapon", row.path.path if row.path else None
        means.append(_Means(f"weapon:{index}", name, row.weapon.damage, path))
    return [*means, _Means(NO_WEAPON, "No weapon", setup.amount(_unarmed_damage(setup.actor)))]


def _chosen_means(setup: Setup) -> _Means:
    for means in _every_means(setup):
        if means.key == (setup.using or NO_WEAPON):
            return means
    raise HerofolioError(f"{setup.actor.name} no longer has that weapon.")


def _paths(actor: Fighter) -> dict[str, Path]:
    details = traits.details_of(actor)
    return {f"path:{row.index}": row.path for row in details.paths} if details else {}


def _path_pick(actor: Fighter) -> Pick:
    paths = [Alternative(key, path.name or "Unnamed path") for key, path in _paths(actor).items()]
    first = (Alternative(_WEAPONS_PATH, "The weapon's own"), Alternative(_NO_PATH, "None"))
    return Pick("path", "Path whose traits count", (*first, *paths), minor=True)


def _added_to_each(setup: Setup, every_means: list[_Means]) -> list[traits.DiceBonuses]:
    """What is added with each weapon: the traits of its path, and whatever is ticked or typed."""
    ticked: list[PowerRow] = []
    unticked: list[PowerRow] = []
    for trait in traits.modifying_traits(traits.details_of(setup.actor)):
        is_ticked = setup.ticked(traits.tick_for(trait, with_d6=True))
        (ticked if is_ticked else unticked).append(trait)
    d20, d6 = setup.amount(traits.ADDED_TO_D20), setup.amount(traits.ADDED_TO_D6)
    to_all, by_path = traits.bonuses(ticked, d20, d6), traits.TraitsByPath(unticked)
    picked = setup.picked(_path_pick(setup.actor))
    picked_path = _paths(setup.actor).get(picked)
    paths = [means.path if picked == _WEAPONS_PATH else picked_path for means in every_means]
    added = {path: traits.bonuses(by_path.of(path), *to_all) for path in set(paths) if path}
    return [added[path] if path else to_all for path in paths]


def _added(setup: Setup, means: _Means) -> traits.DiceBonuses:
    return _added_to_each(setup, [means])[0]


def detection_of(fighter: Fighter) -> Detection:
    """How well a fighter is seen: by its own sheet, or by a condition that the GM has given it."""
    hero = fighter.character
    own = hero.play.detection if isinstance(hero, ArsMemoriaCharacter) else Detection.DETECTED
    hardest_first = reversed(Detection)
    return next(each for each in hardest_first if each is own or fighter.has(each.label))


def _to_hit(setup: Setup) -> Roll:
    target = setup.target
    detection = Detection.OBSCURED if setup.ticked(OBSCURED) else detection_of(target)
    evasion = evasion_while(detection, target.number(EVASION), target.number(SUBTLETY))
    return d20_roll(evasion, _added(setup, _chosen_means(setup)).d20)


def _attack(setup: Setup, dice: Dice) -> Outcome:
    means = _chosen_means(setup)
    rolled = _to_hit(setup).throw(dice, "to hit")
    magnitude = Roll(dice=(D6,), bonus=_added(setup, means).d6).throw(dice, "for magnitude")
    paid, payment = techniques.pay_for_picked(setup)
    paid = pools.change_actor(paid, partial(pools.mark_used, time=UseTime.ACTION))
    judge = partial(_judge, means, magnitude)
    return D20Roll(
        paid, means.name, rolled, judge, tuple(magnitude.shown), payment
    ).before_outcome()


def _judge(means: _Means, magnitude: Rolled, setup: Setup, rolled: Rolled) -> Outcome:
    text = f"{rolled.sum_in_words} against evasion {numeral(rolled.roll.target or 0)}."
    verdict = "Hits" if rolled.success else "Misses"
    to_hit = log_entry(text, rolled.shown, title=means.name, verdict=verdict, mark=rolled.mark)
    if not rolled.success:
        return Outcome(setup, (to_hit,), verdict, Mark.BAD)
    armor = setup.target.number(ARMOR)
    blow = resolve_blow(means.damage, magnitude.total, armor)
    text = f"{magnitude.sum_in_words} against armor {numeral(armor)}, on {means.damage} damage."
    die = RolledDie(magnitude.natural, D6, Mark.GOOD if blow.critical else Mark.PLAIN)
    against_armor = log_entry(text, [die], title="Magnitude", verdict=blow.name)
    after = setup.with_target(setup.target.hurt(blow.damage))
    return Outcome(after, (to_hit, against_armor), f"{blow.damage} damage", Mark.GOOD)


def _means(setup: Setup) -> list[Alternative]:
    alternatives, every = [], _every_means(setup)
    for means, added in zip(every, _added_to_each(setup, every), strict=True):
        detail = joined(" · ", f"{numeral(means.damage)} damage", added.words)
        alternatives.append(Alternative(means.key, means.name, detail))
    return alternatives


def _choices(setup: Setup) -> list[ActionChoice]:
    choices: list[ActionChoice] = []
    if details := traits.details_of(setup.actor):
        weapons_paths = [row.path.path for row in details.weapons if row.path]
        every = traits.modifying_traits(details)
        for trait in every:
            minor = len(every) > _MOST_TICKS_SHOWN or any(
                traits.TraitsByPath([trait]).of(path) for path in weapons_paths
            )
            choices.append(traits.tick_for(trait, with_d6=True, minor=minor))
        choices += [_unarmed_damage(setup.actor), _path_pick(setup.actor)]
        choices += techniques.picks(setup.actor)
    if detection_of(setup.target) is Detection.DETECTED:
        choices.append(OBSCURED)
    return [*choices, traits.ADDED_TO_D20, traits.ADDED_TO_D6]


def _obstacle(setup: Setup) -> str:
    detection = detection_of(setup.target)
    if detection in UNSEEN:
        return f"{setup.target.name} is {detection}, and can't be attacked."
    return ""


def _chance(setup: Setup) -> Fraction | None:
    return success_chance(_to_hit(setup))


ATTACK = Action(
    "Attack",
    "sword",
    _attack,
    obstacle=_obstacle,
    means=_means,
    choices=_choices,
    chance=_chance,
    actor_numbers=(BASE_DAMAGE,),
    target_numbers=(EVASION, ARMOR, SUBTLETY),
    hint="A d20 against evasion. A d6 at or under the armor halves the damage, and a 6 doubles it.",
)
