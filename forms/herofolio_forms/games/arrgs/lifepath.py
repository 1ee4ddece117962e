"""The events of the Lifepath."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.fields import paragraph, text
from herofolio_forms.kit.layout import card, column, row
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import sized
from herofolio_rules.games.arrgs.model import NamedNote


def lifepath_section(form: ArrgsForm) -> QWidget:
    events = Rows(
        form,
        "lifepath",
        "event",
        _event_row,
        new=NamedNote(),
        empty="Where did you grow up, who taught you, and what made you leave?",
        movable=True,
        page_size=6,
    )
    return card("Events", events, hint="Earliest first.")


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
