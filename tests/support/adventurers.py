"""Heroes of Adventurers!, and their actions with the dice fixed in advance."""

from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.play.actions import Aim, Setup
from herofolio_rules.play.dice import RealDice
from herofolio_rules.play.fighters import Fighter, Health
from support.characters import make

SWORD = {"name": "Sword", "group": "Blades", "modifier": 1}
BOW = {"name": "Bow", "stat": "agility", "range": 30, "ammo": 2}
MAIL = {"name": "Mail", "group": "medium", "armor_roll": "4/6"}


def hero(*skills, **keys):
    """Endurance 6, Heroism 2, Defense 1, Sleep 3. A Skill is "Name:focus", with + if Advanced."""
    rows = [
        {"name": name, "focus": focus, "advanced": skill.endswith("+")}
        for skill in skills
        for name, _, focus in [skill.rstrip("+").partition(":")]
    ]
    usual = {"stats": {"strength": 2, "agility": 1, "mind": 3}, "weapons": [SWORD, BOW]}
    return make("adventurers", **{"name": "Ann", "skills": rows, **usual, **keys})


def foe(health=9, **numbers):
    """A quick opponent. Its Attack, Defense, Mind and other Stats are 2 unless given."""
    return Fighter("Orc", COMBAT, kept_health=Health(health, 9), numbers=numbers)


def fighter(who):
    return who if isinstance(who, Fighter) else COMBAT.fighter(who, evaluate)


def setup(action, actor, label=None, target=None, **answers):
    """`label` is that of a button. The target is a foe, or with "self" the actor."""
    actor = fighter(actor)
    on_self = action.aim is Aim.NOBODY or target == "self"
    ready = Setup(actor, actor if on_self else fighter(target or foe()), on_self, "", answers)
    if label is None:
        return ready
    means = {each.label: each.key for each in action.means(ready)}
    return Setup(ready.actor, ready.target, on_self, means[label], answers)


def dice(faces):
    return RealDice(*map(int, faces.replace(" ", "")))


def do(action, actor, label, faces="", target=None, **answers):
    """The actor's dice and then the target's, all of which must be used."""
    ready, thrown = setup(action, actor, label, target, **answers), dice(faces)
    assert action.offered(ready.actor)
    assert not action.obstacle(ready)
    assert answers.keys() - {"stopped"} <= {choice.key for choice in action.choices(ready)}
    outcome = action.resolve(ready, thrown)
    assert not thrown.fixed
    return outcome


def button(action, actor, label, target=None, **answers):
    """The small print of one button: "+3, advantage"."""
    means = action.means(setup(action, actor, None, target, **answers))
    return next(each.detail for each in means if each.label == label).partition(" · ")[0]


def offers(outcome):
    return [each.label for each in outcome.follow_ups]


def then(outcome, label, faces=""):
    thrown = dice(faces)
    after = next(each for each in outcome.follow_ups if each.label == label).resolve(thrown)
    assert not thrown.fixed
    return after


def told(outcome):
    return " ".join(f"{line.title}: {line.verdict}. {line.text}" for line in outcome.lines)


def actor(outcome):
    return outcome.after.actor.character


def target(outcome):
    return outcome.after.target.character


def endurance(who):
    return fighter(who).health.now


def heroism(who):
    return pools.heroism(who, evaluate(who))
