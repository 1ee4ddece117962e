"""The rules of play, in our words, as they stand for this hero's Skills."""

from herofolio_rules.games.adventurers import skills
from herofolio_rules.games.adventurers.details import Development
from herofolio_rules.text.wording import counted, joined, listed
from herofolio_sheets.games.adventurers.skills import HeroSheet
from herofolio_sheets.nodes.words import Passage

_ROLL = Passage(
    "Roll",
    "2d6 + a Stat: 7 or more succeeds. Easy is +2, difficult −2, very difficult −4. Against "
    "someone, the higher total wins.",
)
_ADVANTAGE = Passage(
    "Advantage",
    "keeps the best two of three dice, and disadvantage the worst two; they cancel. Your "
    "Archetype gives it on what you would know.",
)
_ATTACK = Passage(
    "Attack",
    "with 2d6 + Attack against 2d6 + Defense; a tie misses. A hit deals 1, +1 for every 2 that "
    "it wins by, +1 on a critical. Armor then gets its Armor Roll, on a d6.",
)
_FUMBLES = Passage(
    "A fumbled Attack",
    "loses your next. A fumbled Defense gives the foe a free melee attack, and a critical "
    "Defense in melee gives you one.",
)
_POWER = Passage(
    "A Power",
    "has one target. Take −2 for each Burst 5 or extra point of damage; −2 to last a day, −4 a "
    "week, −6 and 1 Heroism for good. If it is resisted, the caster wins a tie.",
)
_STRAIN = Passage(
    "Strain:",
    "a Power roll of natural 3 or 4 costs 1 Endurance, unless the Skill is Advanced, and a "
    "natural 2 costs 2. A Focus item can absorb it.",
)
# For a booklet's spare page, which adds to what the sheet says of this hero.
RULES = (_ROLL, _ADVANTAGE, _ATTACK, _FUMBLES, _POWER, _STRAIN)


def rolling(sheet: HeroSheet) -> list[Passage]:
    known = sheet.details.development
    return [_ROLL, _ADVANTAGE, _criticals(known), _heroism(known)]


def fighting(sheet: HeroSheet) -> list[Passage]:
    return [_ATTACK, _turn(sheet), _FUMBLES, _healing(sheet)]


def casting(sheet: HeroSheet) -> list[Passage]:
    """How Powers work. A hero's own Strain is in each Power's row."""
    if sheet.blank:
        return [_POWER, _STRAIN]
    return [_POWER] if sheet.details.powers else []


def _criticals(known: Development) -> Passage:
    easier = [
        f"in Attack with {skill.focus or 'your chosen weapons'}"
        for skill in known.skills
        if skill.book is skills.WEAPONCRAFT and skill.advanced
    ]
    if known.has_advanced(skills.ATHLETICS):
        easier.append("in Defense")
    eleven = f"An 11 is a critical too {listed(easier)}." if easier else ""
    always = "is a critical and always succeeds; a natural 2 is a fumble and always fails."
    return Passage("A natural 12", joined(" ", always, eleven))


def _heroism(known: Development) -> Passage:
    if known.has_advanced(skills.LUCK):
        buys = "to add 2 or to reroll with advantage; a 6 on a d6 gives the point back"
    elif known.has(skills.LUCK):
        buys = "to add 1 or to reroll with advantage"
    else:
        buys = "to add 1 or to reroll"
    earned = "Playing a Definition earns it, as does beating a foe or an obstacle."
    return Passage("Heroism:", f"after a roll, spend 1 {buys}. {earned}")


def _turn(sheet: HeroSheet) -> Passage:
    known = sheet.details.development
    if known.has_advanced(skills.AMBIDEXTERITY):
        both = "Two weapons take no penalty."
    elif known.has(skills.AMBIDEXTERITY):
        both = "With two weapons, the second is at −2."
    else:
        both = "Two weapons are at −1 and −3."
    shot = "Beyond its range a shot is at −2, and it can't go past twice that."
    return Passage("A turn", f"is a move and one action. {both} {shot}")


def _healing(sheet: HeroSheet) -> Passage:
    if sheet.details.development.has(skills.HEALING):
        heals = "2 Endurance with a Mind roll at advantage, or 3 on a critical."
    else:
        heals = "1 Endurance with a Mind roll, or 2 on a critical."
    attempts = sheet.evaluation["sleep"]
    if sheet.blank or sheet.options.fillable or sheet.options.pencil:
        limit = "In a day you can receive as many attempts as your Sleep."
    elif attempts > 0:
        limit = f"You can receive {counted(attempts, 'attempt')} a day."
    else:
        limit = "With a Sleep of 0, you can't receive any attempts yourself."
    return Passage("Heal", f"{heals} {limit}")
