"""Step 3: the events of the Lifepath, and the Options that it and levels give."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.parts import ArrgsForm, gist
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option as Choice
from herofolio_forms.kit.choices import dropdown, one_of
from herofolio_forms.kit.drawer import entry
from herofolio_forms.kit.fields import counter, paragraph, text
from herofolio_forms.kit.figures import figure
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import sized
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.book import OTHER_OPTIONS, PRIMARY_OPTIONS, OptionList, Source
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Described, Option

_SOURCES = (
    Choice(Source.LIFEPATH, "From the Lifepath"),
    Choice(Source.LEVEL, "From a level"),
    Choice(Source.OTHER, "From elsewhere"),
)
_LISTS = (Choice(None, "Not noted"), *(Choice(each, each.label) for each in OptionList))


def lifepath(form: ArrgsForm) -> QWidget:
    events = Rows(
        form,
        "lifepath",
        "event",
        _event,
        new=Described(),
        empty="Where did you grow up, who taught you, and what made you leave?",
        movable=True,
        page_size=6,
    )
    return card("Events", events, hint="Earliest first.")


def _event(form: ArrgsForm) -> QWidget:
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


class _Options(Rows[ArrgsCharacter]):
    def add(self, item: object) -> None:
        """While a level has an Option to give, that is where a new one comes from."""
        owed = self._form.evaluation.budgets["level_options"].left > 0
        if owed and isinstance(item, Option):
            self._form.edit(lambda c: changes.take_option(c, item, Source.LEVEL), "options")
        else:
            super().add(item)


def options(form: ArrgsForm) -> QWidget:
    rows = _Options(
        form,
        "options",
        "Option",
        _option,
        new=Option(),
        empty="None yet. Take one from a pack, or write down what your Lifepath gave you.",
        category=categories.OPTIONS,
        page_size=8,
    )
    hint = (
        f"A level in your Primary Role gives {PRIMARY_OPTIONS}, from its list or the Universal "
        f"one. A level in another Role gives {OTHER_OPTIONS}, from that Role's list."
    )
    return stack(
        card("Options", rows, hint=hint),
        card("What follows from them", figure(form, "vitality", strong=True)),
    )


def _option(form: ArrgsForm) -> QWidget:
    def more(inner: ArrgsForm) -> QWidget:
        return column(
            paragraph(inner, "description", "What it does", bare=True),
            one_of(inner, "from_list", _LISTS, "The list that it is on"),
            counter(inner, "vitality", "Vitality that it adds", least=None),
        )

    top = row(
        (text(form, "name", "Option's name", "Name this Option", bare=True), 3),
        (dropdown(form, "source", "Where it came from", _SOURCES, bare=True), 2),
    )
    keys, summary = ("description", "from_list", "vitality"), gist(form, categories.OPTIONS.summary)
    return entry(form, "Option", keys, more, top, summary, opened=not form.get("name"))
