"""Who the character is, and the stars that they were born under."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.builder.common import names_and_portrait
from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.games.ars_memoria.star_chart import StarChart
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
    """Make the first step: names, a portrait and the constellation."""
    return stack(card("Who are you?", names_and_portrait(form)), _ConstellationCard(form).widget)


class _ConstellationCard:
    """The star chart, beside the constellation or the two ways to get one."""

    def __init__(self, form: ArsForm) -> None:
        self._form = form
        self._beside_chart = column(
            None,
            when(form, lambda: form.character.constellation, _chosen),
            when(form, lambda: form.character.constellation is None, self._ways_to_choose),
            None,
            gap=0,
        )
        self.widget = card(
            "Born under",
            Grid(row(None, StarChart(form), None), self._beside_chart, least=21),
            aside=when(form, lambda: form.character.constellation, self._choose_another),
        )

    def _ways_to_choose(self, inner: ArsForm) -> QWidget:
        words = "The book doesn't list them. Choose one from a pack, or enter one from your GM."
        choose = from_pack(
            self._form, categories.CONSTELLATIONS, self._take, "Choose a constellation"
        )
        enter = button("Enter my own", self._enter_own, "plus", "quiet")
        buttons = flow(inner.anchor(_KEY, styled(choose, "primary")), enter)
        return column(label(words, "muted"), buttons, gap=12)

    def _choose_another(self, inner: ArsForm) -> QWidget:
        choose = from_pack(self._form, categories.CONSTELLATIONS, self._take, "Choose another")
        return inner.anchor(_KEY, choose)

    def _take(self, chosen: Constellation) -> None:
        self._form.edit(lambda character: changes.take_constellation(character, chosen), _KEY)

    def _enter_own(self) -> None:
        """A new constellation starts with the stats that the character has."""
        scores = self._form.character.stats
        pairs = {
            attribute.value: (scores.of(first), scores.of(second))
            for attribute, (first, second) in STATS.items()
        }
        self._take(Constellation.model_validate(pairs))
        lead_to(self._form.find(f"{_KEY}.name") or self._beside_chart)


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
    """Make a stepper for one value of a pair. The stats follow it, so no rule is broken."""
    key = f"{_KEY}.{attribute}.{place}"

    def changed(number: int, typed: bool) -> None:
        edited = edits.put(form.get(_KEY), f"{attribute}.{place}", number)
        form.edit(lambda c: changes.take_constellation(c, edited), key, typing=typed)

    ordinal = "first" if place == 0 else "second"
    name = f"{ordinal} {attribute.label} value"
    stepper = FieldStepper(form, name, lambda: form.path(key), changed)
    form.watch(lambda: stepper.display(form.get(key)))
    form.anchor(key, stepper.box)
    return stepper
