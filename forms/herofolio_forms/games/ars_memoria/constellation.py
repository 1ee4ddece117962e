"""Who the character is, and the stars that they were born under."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.builder.common import names_and_portrait
from herofolio_forms.games.ars_memoria.chart import StarChart
from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import button, label, styled, tool
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.field_stepper import FieldStepper
from herofolio_forms.kit.fields import paragraph, text
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import Grid, card, column, flow, row, stack
from herofolio_forms.kit.packs import from_pack, keep_button, starter_tag
from herofolio_rules.documents import edits
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import STATS, Attribute
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.model import Constellation

_KEY = "constellation"


def constellation(form: ArsForm) -> QWidget:
    def take(chosen: Constellation) -> None:
        form.edit(lambda character: changes.take_constellation(character, chosen), _KEY)

    def enter() -> None:
        scores = form.character.stats
        pairs = {key.value: tuple(map(scores.of, stats)) for key, stats in STATS.items()}
        take(Constellation.model_validate(pairs))
        lead_to(form.find(f"{_KEY}.name") or ways)

    def unchosen(inner: ArsForm) -> QWidget:
        words = "The book doesn't list them. Choose one from a pack, or enter one from your GM."
        choose = styled(
            from_pack(form, categories.CONSTELLATIONS, take, "Choose a constellation"), "primary"
        )
        buttons = flow(inner.anchor(_KEY, choose), button("Enter my own", enter, "plus", "quiet"))
        return column(label(words, "muted"), buttons, gap=12)

    def another(inner: ArsForm) -> QWidget:
        return inner.anchor(
            _KEY, from_pack(form, categories.CONSTELLATIONS, take, "Choose another")
        )

    ways = column(
        None,
        when(form, lambda: form.character.constellation, _chosen),
        when(form, lambda: form.character.constellation is None, unchosen),
        None,
        gap=0,
    )
    return stack(
        card("Who are you?", names_and_portrait(form)),
        card(
            "Born under",
            Grid(row(None, StarChart(form), None), ways, least=21),
            aside=when(form, lambda: form.character.constellation, another),
        ),
    )


def _chosen(form: ArsForm) -> QWidget:
    top = row(
        (text(form, f"{_KEY}.name", "Constellation's name", bare=True), 1),
        keep_button(form, categories.CONSTELLATIONS, _KEY),
        tool("trash", "Remove this constellation", lambda: form.set(_KEY, None)),
        gap=2,
    )
    pairs = [
        row(
            (label(attribute.label, "heading"), 1),
            _value(form, attribute, 0),
            _value(form, attribute, 1),
            gap=12,
        )
        for attribute in Attribute
    ]
    story = paragraph(
        form, f"{_KEY}.description", "What it foretells", "What do they say of it?", bare=True
    )
    return column(top, *pairs, story, flow(starter_tag(form, _KEY)), gap=6)


def _value(form: ArsForm, attribute: Attribute, place: int) -> QWidget:
    """The stats follow it, so that entering a constellation breaks no rule on the way."""
    key = f"{_KEY}.{attribute}.{place}"

    def changed(number: int, typed: bool) -> None:
        edited = edits.put(form.get(_KEY), f"{attribute}.{place}", number)
        form.edit(lambda c: changes.take_constellation(c, edited), key, typing=typed)

    name = f"{('first', 'second')[place]} {attribute.label} value"
    stepper = FieldStepper(form, name, lambda: form.path(key), changed)
    form.watch(lambda: stepper.display(form.get(key)))
    form.anchor(key, stepper.box)
    return stepper
