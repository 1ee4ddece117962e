"""The state of play that every game shares. A game adds its own. `evaluate` reads none of it."""

from herofolio_rules.model import Items, Model, Name, Number


class Logged(Model):
    """A roll, or something else that happened at the table."""

    text: Name = ""
    dice: Items[Number] = ()


class JournalEntry(Model):
    """Something earned or bought. `date` is year-month-day."""

    date: Name = ""
    text: Name = ""


class Play(Model):
    """Pools are stored as what is spent, so that they follow a change in their maximum."""

    log: Items[Logged] = ()
    journal: Items[JournalEntry] = ()

    @property
    def untouched(self) -> bool:
        return self == type(self)()
