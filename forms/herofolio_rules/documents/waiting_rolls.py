"""A roll that waits to be applied, stored as its choices and its dice, and never as its result."""

from pydantic import Field

from herofolio_rules.documents.model import Items, Model, Name, Number, Text


class StoredAnswer(Model):
    """The answer to a choice, or a typed number. A tick is 1 or 0."""

    key: Text = ""
    number: Number = 0
    picked: Text | None = Field(default=None, exclude_if=lambda picked: picked is None)


class StoredHelp(Model):
    kind: Name = ""
    # The key of whoever declared it.
    helper: Text = ""


class Participant(Model):
    """The actor or the target, with what counted for the roll and may since have run out."""

    key: Text = ""
    numbers: Items[StoredAnswer] = ()
    conditions: Items[Name] = ()
    helps: Items[StoredHelp] = ()


class UsedRow(Model):
    """A weapon, a Boon or the like that was chosen by its position, and what it was called."""

    among: Text = ""
    key: Text = ""
    label: Name = ""


class TakenFollowUp(Model):
    label: Text = ""
    faces: Items[Number] = ()


class WaitingRoll(Model):
    # Tells it from the others that wait.
    number: Number = 0
    # Who did what to whom, and what that came to when the dice last fell.
    title: Name = ""
    verdict: Name = ""
    action: Text = ""
    actor: Participant = Field(default_factory=Participant)
    target: Participant = Field(default_factory=Participant)
    # The keys of the further targets in an area.
    others: Items[Text] = ()
    using: Text = ""
    answers: Items[StoredAnswer] = ()
    rows: Items[UsedRow] = Field(default=(), exclude_if=lambda rows: not rows)
    faces: Items[Number] = ()
    follow_ups: Items[TakenFollowUp] = ()
