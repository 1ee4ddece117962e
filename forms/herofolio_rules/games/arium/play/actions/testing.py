"""A plain Test, an opposed one, assisting another's, and Discovery Tokens."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.model import checked_type
from herofolio_rules.documents.play_edits import entries_since, log_entry, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.arium.book import ATTRIBUTES
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import rolling, tokens
from herofolio_rules.games.arium.play.actions.testers import (
    ASSISTING,
    Tester,
    Throw,
    add_die_label,
    attribute_number,
    has_attribute,
    mark_of,
    tokens_of,
)
from herofolio_rules.games.arium.play.attempts import opposed_needs
from herofolio_rules.games.arium.play.dice import AVERAGE
from herofolio_rules.play.actions import Action, Aim, FollowUp, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Pick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import counted, joined

# What somebody who has no sheet rolls, whatever the attribute.
_DICE = attribute_number("pool")
_TARGET = Amount("target", "Target", AVERAGE, 1, hint="1 is easy, and 2 average.", lasting=True)


def _attributes(fighter: Fighter) -> tuple[Alternative, ...]:
    if fighter.sheet is None:
        return (Alternative(_DICE.key, _DICE.label),)
    return tuple(Alternative(key, key.title()) for key in ATTRIBUTES if has_attribute(fighter, key))


def _tester(setup: Setup, *, compares: bool = False) -> Tester:
    """Before an attribute is chosen, any will do to list the choices."""
    attribute = setup.using or ATTRIBUTES[0]
    return Tester(setup, setup.actor, attribute, compares=compares, may_be_morale=True)


def _attribute_buttons(setup: Setup) -> list[Alternative]:
    return [
        Alternative(each.key, each.label, _tester(replace(setup, using=each.key)).dice_in_words)
        for each in _attributes(setup.actor)
    ]


def _test(setup: Setup, dice: Dice) -> Outcome:
    tester, target, hero = _tester(setup), setup.amount(_TARGET), setup.actor.character
    if isinstance(hero, AriumCharacter):
        attempt = revised(tester.attempt, target=target)
        return _heros_test(setup, hero, rolling.make_test(hero, attempt, dice))
    throw = tester.roll(dice)
    success = throw.hits() >= target
    actor, words = throw.pay_and_earn(setup.actor, failed=not success)
    line = log_entry(
        joined(" ", f"{counted(throw.hits(), 'Hit')}, and {target} needed.", words),
        throw.rolled.shown if throw.rolled else (),
        title=f"{tester.attribute.title()} Test",
        verdict="Success" if success else "Failure",
        mark=mark_of(success),
    )
    return Outcome(setup.with_actor(actor), (line,))


def _heros_test(setup: Setup, before: AriumCharacter, hero: AriumCharacter) -> Outcome:
    """A character's Test is the one that its own Tests page makes."""
    after = setup.with_actor(setup.actor.become(hero).without_help(ASSISTING))
    label = f"{setup.actor.name} adds a die: 1 token"
    add_die = FollowUp(label, lambda dice: _heros_test(setup, hero, rolling.add_die(hero, dice)))
    follow_ups = (add_die,) if rolling.can_add_die(hero) else ()
    return Outcome(after, entries_since(before, hero), follow_ups=follow_ups)


TEST = Action(
    "Test",
    "dice-five",
    _test,
    Aim.NOBODY,
    means=_attribute_buttons,
    choices=lambda setup: [*_tester(setup).choices(), _TARGET],
    chance=lambda setup: _tester(setup).chance(setup.amount(_TARGET)),
    actor_numbers=(_DICE,),
    hint="Each 5 or 6 is a Hit, and success is as many Hits as the Target.",
)


def _their_attribute(setup: Setup) -> Pick:
    return Pick("theirs", "Against their", _attributes(setup.target), "awareness", lasting=True)


def _rival(setup: Setup) -> Tester:
    attribute = setup.picked(_their_attribute(setup))
    return Tester(setup, setup.target, attribute, side="Theirs", compares=True, may_be_morale=True)


def _wins_tie(fighter: Fighter, other: Fighter) -> bool:
    """A player wins a tie with the GM."""
    return fighter.is_players and not other.is_players


def _needs(fighter: Fighter, other: Fighter, other_hits: int) -> int:
    return opposed_needs(other_hits, wins_tie=_wins_tie(fighter, other))


def _opposed_choices(setup: Setup) -> list[ActionChoice]:
    ours = _tester(setup, compares=True).choices()
    attribute = [_their_attribute(setup)] if setup.target.sheet else []
    theirs = [replace(choice, minor=True) for choice in _rival(setup).choices()]
    return [*ours, *attribute, *theirs]


def _opposed_chance(setup: Setup) -> Fraction:
    ours, falls = _tester(setup, compares=True), _rival(setup).hit_chances().items()
    needs = partial(_needs, setup.actor, setup.target)
    return sum((each * ours.chance(needs(hits)) for hits, each in falls), Fraction())


def _oppose(setup: Setup, dice: Dice) -> Outcome:
    return _contest(setup, _tester(setup, compares=True).roll(dice), _rival(setup).roll(dice))


def _contest(setup: Setup, ours: Throw, theirs: Throw) -> Outcome:
    we_need = _needs(setup.actor, setup.target, theirs.hits())
    they_need = _needs(setup.target, setup.actor, ours.hits())
    we_win, they_win = ours.hits() >= we_need, theirs.hits() >= they_need
    is_tie = not (we_win or they_win) and ours.hits() > 0
    actor, our_words = ours.pay_and_earn(setup.actor, failed=not (we_win or is_tie))
    target, their_words = theirs.pay_and_earn(setup.target, failed=not (they_win or is_tie))
    if we_win or they_win:
        verdict, mark = f"{(actor if we_win else target).name} wins", mark_of(we_win)
    else:
        verdict, mark = ("A tie", Mark.PLAIN) if is_tie else ("Both fail", Mark.BAD)
    follow_ups = []
    if ours.can_reach(we_need):
        label = add_die_label(ours)
        follow_ups.append(
            FollowUp(label, lambda dice: _contest(setup, ours.with_die(dice), theirs))
        )
    if theirs.can_reach(they_need):
        label = add_die_label(theirs)
        follow_ups.append(
            FollowUp(label, lambda dice: _contest(setup, ours, theirs.with_die(dice)))
        )
    lines = (ours.line(our_words), theirs.line(their_words))
    after = setup.with_actor(actor).with_target(target)
    return Outcome(after, lines, verdict, mark, tuple(follow_ups))


OPPOSED = Action(
    "Opposed",
    "scales",
    _oppose,
    obstacle=lambda setup: f"{setup.target.name} is down." if setup.target.down else "",
    means=_attribute_buttons,
    choices=_opposed_choices,
    chance=_opposed_chance,
    actor_numbers=(_DICE,),
    target_numbers=(_DICE,),
    hint="Most Hits wins, and a player wins a tie with the GM. Against Awareness, a win surprises.",
)


def _assist(setup: Setup, dice: Dice) -> Outcome:
    words = f"{setup.target.name}'s next Test has one more die."
    return Outcome(setup, (log_entry(words, verdict="+1 die"),), declares=ASSISTING)


def _why_no_assisting(setup: Setup) -> str:
    if setup.actor.name in [helper.name for helper in setup.target.helpers(ASSISTING)]:
        return f"{setup.actor.name} is assisting {setup.target.name} already."
    return f"{setup.target.name} is down." if setup.target.down else ""


ASSIST = Action(
    "Assist",
    "handshake",
    _assist,
    # In Play, the help of somebody else is entered as a number when it is used.
    offered=lambda actor: not actor.down and actor.health is not None,
    obstacle=_why_no_assisting,
    means=lambda setup: [Alternative("", "Assist", "A minor action, which adds a die")],
    hint="Each assistant adds a die. When several help, each needs 2 or more in the attribute.",
)

_FACT = Alternative("fact", "Buy a fact", f"{tokens.PRICE} tokens")
_SPEND = Alternative("spend", "Spend one", "On something rolled elsewhere")
_GAIN = Alternative("gain", "Gain one", "From the GM")


def _token_uses(setup: Setup) -> list[Alternative]:
    held = tokens_of(setup.actor)
    return [use for use, price in ((_FACT, tokens.PRICE), (_SPEND, 1), (_GAIN, 0)) if price <= held]


def _use_tokens(setup: Setup, dice: Dice) -> Outcome:
    hero = checked_type(setup.actor.character, AriumCharacter)
    if setup.using == _FACT.key:
        hero, verdict = tokens.buy_fact(hero), "A new fact in the story"
    elif setup.using == _SPEND.key:
        hero, verdict = tokens.spend(hero, 1), "One spent"
    else:
        hero, verdict = update_play(hero, tokens_spent=hero.play.tokens_spent - 1), "One gained"
    line = log_entry(f"{counted(tokens.tokens(hero), 'token')} in hand.", verdict=verdict)
    return Outcome(setup.with_actor(setup.actor.become(hero)), (line,))


TOKENS = Action(
    "Tokens",
    "coin",
    _use_tokens,
    Aim.NOBODY,
    offered=lambda actor: not actor.down and isinstance(actor.character, AriumCharacter),
    means=_token_uses,
    hint="Tokens for dice and successes are spent with the roll itself.",
)
