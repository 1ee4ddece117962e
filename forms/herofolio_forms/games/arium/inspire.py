"""“Inspire me”: a name for a Quality from our tables, with an Effect that fits it."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, set_tip, tool
from herofolio_forms.kit.layout import row
from herofolio_forms.kit.picker import Offer, Picker
from herofolio_rules.documents import edits
from herofolio_rules.games.arium.model import AriumCharacter, Quality


def inspire_me(form: Form[AriumCharacter], kind: str) -> QWidget:
    """For the row at the form's place. A category, once chosen, holds for the next clicks."""
    chosen = ""
    # The row as we last left it, if its Effect was our choice and so is ours to replace.
    suggested: Quality | None = None

    def inspire(category: str) -> None:
        from herofolio_rules.games.arium.ideas import quality_names as ideas

        nonlocal chosen, suggested
        chosen, quality = category, form.get()
        own = () if quality == suggested else quality.effects
        idea = ideas.draw(
            Random(),
            kind,
            [category] if category else [],
            effects=own,
            room=form.evaluation.budgets[f"{kind.lower()}s"].left + quality.cost,
            used=ideas.names_in_use(form.character),
        )
        inspired = edits.revised(quality, name=idea.name, effects=own or (idea.effect,))
        suggested = None if own else inspired
        form.set("", inspired)
        describe()

    def describe() -> None:
        among = f", from the {chosen} ideas" if chosen else ""
        set_tip(again, f"Suggest a name for this {kind}{among}. Effects that you chose are kept.")

    def choose() -> None:
        from herofolio_rules.games.arium.ideas import quality_names as ideas

        kinds = [("", "From all of the tables.")]
        kinds += [(table.category, table.about) for table in ideas.tables(kind)]
        offers = [
            Offer(
                key.title() or "Any kind", about, "Chosen" * (key == chosen), partial(inspire, key)
            )
            for key, about in kinds
        ]
        Picker(more, offers, "").show()

    again = button("Inspire me", lambda: inspire(chosen), "lightbulb", "quiet")
    more = tool("caret-down", "Choose the kind of idea", choose)
    describe()
    return row(again, more, gap=0)
