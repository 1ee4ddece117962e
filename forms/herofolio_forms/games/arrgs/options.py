"""The Options that the Lifepath and levels give."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.parts import row_summary
from herofolio_forms.kit.choices import Option as Choice
from herofolio_forms.kit.choices import dropdown, one_of
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import counter, paragraph, text
from herofolio_forms.kit.figures import figure
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.book import OTHER_OPTIONS, PRIMARY_OPTIONS, OptionList, Source
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.model import Option

_SOURCES = (
    Choice(Source.LIFEPATH, "From the Lifepath"),
    Choice(Source.LEVEL, "From a level"),
    Choice(Source.OTHER, "From elsewhere"),
)
_LISTS = (Choice(None, "Not noted"), *(Choice(each, each.label) for each in OptionList))


def options_section(form: ArrgsForm) -> QWidget:
    rows = Rows(
        form,
        "options",
        "Option",
        _option_row,
        new=Option(),
        empty="Take an Option from a pack, or write down what your Lifepath gave you.",
        category=categories.OPTIONS,
        ideas=6,
        page_size=8,
        on_add=partial(_add_option, form),
    )
    hint = (
        f"A level in your Primary Role gives {PRIMARY_OPTIONS}, from its list or the Universal "
        f"one. A level in another Role gives {OTHER_OPTIONS}, from that Role's list."
    )
    return stack(
        card("Options", rows, hint=hint),
        card("What follows from them", figure(form, "vitality", strong=True)),
    )


def _add_option(form: ArrgsForm, option: Option) -> None:
    """Add an Option. While a level has one to give, that is where it comes from."""
    is_owed = form.evaluation.budgets["level_options"].left > 0
    source = Source.LEVEL if is_owed else option.source
    form.edit(partial(changes.take_option, option=option, source=source), "options")


def _option_row(form: ArrgsForm) -> QWidget:
    top = row(
        (text(form, "name", "Option's name", "Name this Option", bare=True), 3),
        (dropdown(form, "source", "Where it came from", _SOURCES, bare=True), 2),
    )
    keys = ("description", "from_list", "vitality")
    summary = row_summary(form, categories.OPTIONS.summary)
    opened = not form.get("name")
    return row_drawer(form, "Option", keys, _option_details, top, summary, opened=opened)


def _option_details(form: ArrgsForm) -> QWidget:
    return column(
        paragraph(form, "description", "What it does", bare=True),
        one_of(form, "from_list", _LISTS, "The list that it is on"),
        counter(form, "vitality", "Vitality that it adds", least=None),
    )
