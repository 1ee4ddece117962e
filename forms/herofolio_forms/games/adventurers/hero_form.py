"""The form that every part of this game is given, and whose part of the hero it stands at."""

from herofolio_forms.binding.form import Form, WidgetBuilder
from herofolio_rules.games.adventurers.details import CreatureLine, Details, Development, MinionLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter

HeroForm = Form[AdventurersCharacter, Details]
Builder = WidgetBuilder[AdventurersCharacter, Details]


def is_in_minion(form: HeroForm) -> bool:
    """Whether the form stands at a Minion's row, or somewhere within one."""
    return form.place.startswith("minions.")


def minion_line(form: HeroForm) -> MinionLine:
    """What the rules say of the Minion whose row holds the form."""
    index = int(form.place.split(".")[1])
    return form.evaluation.details.minions[index]


def companion_line(form: HeroForm) -> MinionLine | CreatureLine:
    """What the rules say of the Minion or the creature whose row holds the form."""
    if is_in_minion(form):
        return minion_line(form)
    return form.evaluation.details.creatures[int(form.place.split(".")[1])]


def development_at(form: HeroForm) -> Development:
    """The Stats and Skills of the Minion whose row holds the form, or else the hero's."""
    if is_in_minion(form):
        return minion_line(form).development
    return form.evaluation.details.development
