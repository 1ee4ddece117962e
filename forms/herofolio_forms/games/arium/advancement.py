"""What the character has gained, one story arc at a time."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.figures import figure
from herofolio_forms.kit.layout import Grid, card, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.documents import edits
from herofolio_rules.games.arium.book import PRIMARY
from herofolio_rules.games.arium.model import Advancement, AdvancementKind, AriumCharacter

_KINDS = (
    *(Option(AdvancementKind(key), f"One more {key.title()}") for key in PRIMARY),
    Option(AdvancementKind.FEATURE, "A Feature"),
    Option(AdvancementKind.GOODY, "A new Goody"),
    Option(AdvancementKind.HALF_BOON, "Half a Boon"),
)


def advancement(form: Form[AriumCharacter]) -> QWidget:
    def gain(kind: object) -> None:
        step = edits.put(Advancement(), "kind", kind)
        form.edit(lambda character: edits.append(character, "advancements", step), "advancements")

    arcs = Rows(
        form,
        "advancements",
        "advancement",
        _arc,
        empty="No arc finished yet. When one ends, choose what you gain:",
        adders=[button(kind.label, partial(gain, kind.value), "plus", "quiet") for kind in _KINDS],
        words=lambda step: step.kind.label,
    )
    return stack(
        card("Story arcs", arcs, hint="An attribute can reach 8. Two halves make a Boon."),
        card("Attributes now", Grid(*(figure(form, key) for key in PRIMARY), columns=2, least=13)),
    )


def _arc(form: Form[AriumCharacter]) -> QWidget:
    name = f"Arc {form.index + 1}"
    return row(
        label(name, "caption", wrap=False), (dropdown(form, "kind", name, _KINDS, bare=True), 1)
    )
