"""The Roles' levels, failures that weren't rolled here, and the character's Options."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.role_tiles import role_tiles
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import card, column, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.play.lists import entry_line, searchable_list
from herofolio_rules.games.arrgs.book import Skill
from herofolio_rules.games.arrgs.model import Option
from herofolio_rules.games.arrgs.play import growth
from herofolio_rules.text.wording import counted


def growth_page(form: ArrgsForm) -> QWidget:
    def owed() -> str:
        left = form.evaluation.budgets["level_options"].left
        return f"{counted(left, 'Option')} to choose, under Build." if left > 0 else ""

    options = searchable_list(
        form,
        "Find an Option",
        lambda: form.character.options,
        lambda option: f"{option.name} {option.description}",
        _option_lines,
        "None yet. The Lifepath and levels give them.",
    )
    return stack(
        card(
            "Roles",
            role_tiles(form),
            hint="Failures earn ranks, and ranks in different Skills earn a Role its levels.",
            aside=picker("Record a failure", partial(_failure_offers, form), "x-circle"),
        ),
        card(
            "Options",
            live_label(form, owed, "caption"),
            options,
            starter_note(form, lambda: form.character.options),
        ),
    )


def _option_lines(form: ArrgsForm, options: Sequence[Option]) -> QWidget:
    return column(*(entry_line(option, "", option.description) for option in options), gap=0)


def _failure_offers(form: ArrgsForm) -> list[Offer]:
    offers = []
    for skill in sorted(Skill):
        progress = form.evaluation.details.skills[skill].progress
        record = partial(growth.record_failure, skill=skill)
        offers.append(Offer(skill, progress, "", partial(form.edit, record)))
    return offers
