"""What the character has gained, one story arc at a time."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.figures import figure
from herofolio_forms.kit.layout import Grid, card, row, stack
from herofolio_forms.kit.rows import Rows
from herofolio_rules.documents import edits
from herofolio_rules.games.arium.book import PRIMARY
from herofolio_rules.games.arium.model import Advancement, AdvancementKind
from herofolio_rules.games.arium.play.gains import ADVANCEMENTS

# Each gain as a button or a list names it.
GAIN_CAPTIONS = {kind: words[0].upper() + words[1:] for kind, words in ADVANCEMENTS.items()}
_OPTIONS = [Option(kind, caption) for kind, caption in GAIN_CAPTIONS.items()]
_HINT = "When an arc ends, choose one gain. An attribute can reach 8, and two halves make a Boon."


def advancement(form: HeroForm) -> QWidget:
    """Make the list of story arcs, over the attributes as they have left them."""
    gains = [button(caption, partial(_gain, form, kind)) for kind, caption in GAIN_CAPTIONS.items()]
    for gain in gains:
        gain.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    arcs = Rows(
        form,
        "advancements",
        "advancement",
        _arc,
        empty="No arc is finished yet.",
        words=lambda arc: arc.kind.label,
        reveals_added=lambda: False,
    )
    return stack(
        card("Story arcs", Grid(*gains, columns=4, least=10.5), arcs, hint=_HINT),
        card("Attributes now", Grid(*(figure(form, key) for key in PRIMARY), columns=2, least=13)),
    )


def _gain(form: HeroForm, kind: AdvancementKind) -> None:
    arc = Advancement(kind=kind)
    form.edit(lambda hero: edits.append(hero, "advancements", arc), "advancements")


def _arc(form: HeroForm) -> QWidget:
    name = f"Arc {form.index + 1}"
    return row(
        label(name, "caption", wrap=False), (dropdown(form, "kind", name, _OPTIONS, bare=True), 1)
    )
