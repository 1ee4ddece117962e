"""The events of the Lifepath. The book's tables aren't published, so we offer our own."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.fields import paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import card, column, flow, row, stack
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import sized
from herofolio_rules.games.arrgs import RULES
from herofolio_rules.games.arrgs.book import Source
from herofolio_rules.games.arrgs.ideas import lifepath
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Event
from herofolio_rules.ideas.finishing import finish_for_me
from herofolio_rules.text.wording import listed, quoted

_OURS = (
    "The book's tables aren't published, so these are Herofolio's own. A training also gives two "
    "Options and five Skill ranks, unless you have entered yours. Show the result to your GM."
)
_MOST_NAMED = 8


def lifepath_section(form: ArrgsForm) -> QWidget:
    events = Rows(
        form,
        "lifepath",
        "event",
        _event_row,
        new=Event(),
        empty="Where did you grow up, who taught you, and what made you leave?",
        movable=True,
        page_size=6,
    )
    roll = button("Roll all three", partial(_roll, form), "dice-five", "primary")
    form.follow(lambda: not form.character.lifepath, roll.setEnabled)
    ways = flow(
        roll,
        picker("Choose a birth", partial(_event_offers, lifepath.births, events.add), "baby"),
        picker("Choose a training", partial(_training_offers, form), "student"),
        picker(
            "Choose a turning point", partial(_event_offers, lifepath.turns, events.add), "shuffle"
        ),
    )
    return stack(
        card("A Lifepath to borrow", ways, hint=_OURS),
        card(
            "Events",
            events,
            live_label(form, lambda: _gains(form.character)),
            hint="Earliest first.",
        ),
    )


def _event_offers(
    events: Callable[[], Sequence[Event]], add: Callable[[Event], object]
) -> list[Offer]:
    return [Offer(each.name, each.description, STARTER, partial(add, each)) for each in events()]


def _training_offers(form: ArrgsForm) -> list[Offer]:
    offers = []
    for calling in lifepath.callings():
        gives = f"Gives {calling.options[0]}, and ranks in {listed(calling.skills[:2])}."
        take = partial(_train, form, calling.title)
        title = f"{calling.title}: {calling.training.name}"
        offers.append(Offer(title, f"{calling.training.description} {gives}", STARTER, take))
    return offers


def _roll(form: ArrgsForm) -> None:
    offers = form.host.packs.offers
    form.edit(lambda c: finish_for_me(c, RULES, lifepath.roll_all, Random(), offers), "lifepath")


def _train(form: ArrgsForm, title: str) -> None:
    train, offers = partial(lifepath.take_training, title), form.host.packs.offers
    form.edit(lambda c: finish_for_me(c, RULES, train, Random(), offers), "lifepath")


def _gains(character: ArrgsCharacter) -> str:
    """Say what the next two steps hold that came from the Lifepath."""
    options = [each.name for each in character.options if each.source is Source.LIFEPATH]
    named = [quoted(name) for name in options[:_MOST_NAMED] if name.strip()]
    ranks = [f"{skill} {each.granted}" for skill, each in character.skills.items() if each.granted]
    lines = []
    if named:
        lines.append(f"Options from it: {listed(named)}.")
    if ranks:
        lines.append(f"Ranks given: {listed(ranks)}.")
    return " ".join(lines)


def _event_row(form: ArrgsForm) -> QWidget:
    place = label(str(form.index + 1), "number", wrap=False)
    sized(place, least_width=1.5)
    fields = column(
        text(form, "name", "Event's name", "What happened?", bare=True),
        paragraph(
            form, "description", "About this event", "What did it leave you with?", bare=True
        ),
        gap=4,
    )
    return row(column(place, None, margins=(0, 2)), (fields, 1))
