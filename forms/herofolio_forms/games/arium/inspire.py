"""“Inspire me”: a name for a Quality from our tables, with an Effect that fits it."""

from functools import partial
from random import Random
from typing import Generic

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arium.form_types import Owner
from herofolio_forms.kit.basics import button, set_tip, tool
from herofolio_forms.kit.layout import row
from herofolio_forms.kit.picker import Offer, Picker
from herofolio_rules.documents import edits
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.model import Quality


def inspire_me(form: Form[Owner], kind: QualityKind) -> QWidget:
    """Make the button for the Quality at the form's place, with its list of categories."""
    return _InspireMe(form, kind).widget


class _InspireMe(Generic[Owner]):
    """The tables of names are imported at the first click, so that the form opens sooner."""

    def __init__(self, form: Form[Owner], kind: QualityKind) -> None:
        self._form, self._kind = form, kind
        # A category, once chosen, holds for the next clicks. None is all of them.
        self._category: str | None = None
        # The Quality as we last left it, if its Effect was our choice and so is ours to replace.
        self._suggested: Quality | None = None
        self._button = button("Inspire me", self._suggest, "lightbulb", "quiet")
        self._arrow = tool("caret-down", "Choose the kind of idea", self._offer_categories)
        self._update_tip()
        self.widget = row(self._button, self._arrow, gap=0)

    def _suggest(self) -> None:
        from herofolio_rules.games.arium.ideas.quality_names import draw_idea, names_in_use

        form, owner = self._form, self._form.character
        quality: Quality = form.get()
        players_effects = () if quality == self._suggested else quality.effects
        idea = draw_idea(
            Random(),
            self._kind,
            [self._category] if self._category else [],
            effects=players_effects,
            room=form.evaluation.budgets[self._kind.key].left + quality.cost,
            used=names_in_use(owner.boons, owner.banes, owner.goodies),
        )
        inspired = edits.revised(quality, name=idea.name, effects=players_effects or (idea.effect,))
        if quality.starter:  # The pack's line was about another name.
            inspired = edits.revised(inspired, starter=False, description="")
        self._suggested = None if players_effects else inspired
        form.set("", inspired)

    def _offer_categories(self) -> None:
        from herofolio_rules.games.arium.ideas.quality_names import idea_tables

        offers = [self._offer("Any kind", "From all of the tables.", None)]
        for table in idea_tables(self._kind):
            offers.append(self._offer(table.category.title(), table.about, table.category))
        Picker(self._arrow, offers, "").show()

    def _offer(self, title: str, about: str, category: str | None) -> Offer:
        tag = "Chosen" if category == self._category else ""
        return Offer(title, about, tag, partial(self._choose, category))

    def _choose(self, category: str | None) -> None:
        self._category = category
        self._update_tip()
        self._suggest()

    def _update_tip(self) -> None:
        among = f", from the {self._category} ideas" if self._category else ""
        tip = f"Suggest a name for this {self._kind.label}{among}. Effects that you chose are kept."
        set_tip(self._button, tip)
