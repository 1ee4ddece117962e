"""The form for Fodder: one page, since a GM makes several in an evening."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.builder.common import adjustments
from herofolio_forms.games.arium.qualities import boons_and_banes, goodies
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, cards, chip, one_of, switch
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.fields import paragraph
from herofolio_forms.kit.figures import badge, figure, live_label
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_rules.games.arium.fodder.book import THREATS, Attribute, StockQuality, ThreatTable
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.play.odds import chance
from herofolio_rules.text.chances import percent

FodderForm = Form[Fodder, None]


def _fodder(form: FodderForm) -> QWidget:
    threats = [
        Option(threat, threat.label, _numbers_in_words(table)) for threat, table in THREATS.items()
    ]
    named = "Somebody whom the party will remember: a name, and at least one Boon and one Bane."
    notes = paragraph(form, "notes", "Notes", "Looks, tactics, what they carry…", 3, bare=True)
    return stack(
        card(
            "Threat",
            cards(form, "threat", threats, columns=3, least=12),
            switch(form, "named", "Named Fodder", named),
        ),
        _numbers(form),
        when(form, lambda: form.character.table.stock_boons, _stock_qualities),
        live_label(form, lambda: _usual_in_words(form.character), "muted"),
        boons_and_banes(form),
        when(form, lambda: form.character.table.goodies.most or form.get("goodies"), goodies),
        card("Notes", notes, hint="These are printed on the card."),
        adjustments(form),
    )


def _numbers_in_words(table: ThreatTable) -> str:
    attributes = f"Best {table.best}, others {table.others.words}"
    return f"Health {table.health}, Resistance {table.resistance}\n{attributes}"


def _usual_in_words(fodder: Fodder) -> str:
    table = fodder.table
    if table.stock_boons:
        return ""
    return (
        f"Usual for {fodder.threat} Fodder: Boons {table.boons.words}, "
        f"Banes {table.banes.words}, Goodies {table.goodies.words}."
    )


def _numbers(form: FodderForm) -> QWidget:
    def others_have_a_range() -> bool:
        others = form.character.table.others
        return others.least < others.most

    options = [Option(attribute, attribute.label) for attribute in Attribute]
    return card(
        "Numbers",
        one_of(form, "best", options, "Best attribute"),
        when(form, others_have_a_range, _higher_attributes),
        folded_away(
            form,
            "Attributes that don't apply",
            ("lacks",),
            _lacking,
            opened=bool(form.get("lacks")),
        ),
        Grid(*(figure(form, key, strong=True) for key in ("health", "resistance")), least=13),
        Grid(*(_attribute_badge(form, each) for each in Attribute), columns=5, least=8.4),
        live_label(form, lambda: _odds_in_words(form)),
    )


def _attribute_badge(form: FodderForm, attribute: Attribute) -> QWidget:
    """One that doesn't apply has no key, and so shows a dash."""
    return badge(form, lambda: attribute if form.character.has(attribute) else "", attribute.label)


def _lacking(form: FodderForm) -> QWidget:
    chips = flow(*(_attribute_chip(form, "lacks", "No", attribute) for attribute in Attribute))
    hint = "Tick what they are never Tested on: a swarm has no Personality."
    return column(label(hint, "small"), form.anchor("lacks", chips), gap=4)


def _odds_in_words(form: FodderForm) -> str:
    scores, best = form.evaluation, form.character.best
    worst = min(filter(form.character.has, Attribute), key=lambda attribute: scores[attribute])
    return (
        f"An average Test: {percent(chance(scores[best]))} with {best.label}, "
        f"and {percent(chance(scores[worst]))} with {worst.label}."
    )


def _higher_attributes(form: FodderForm) -> QWidget:
    chips = flow(*(_attribute_chip(form, "higher", "Higher", attribute) for attribute in Attribute))
    caption = f"Which of the others are {form.character.table.others.most}"
    return captioned(caption, form.anchor("higher", chips))


def _attribute_chip(form: FodderForm, key: str, word: str, attribute: Attribute) -> QWidget:
    """Make the chip that puts an attribute on the list at `key`. The best belongs on neither."""
    toggle = partial(_toggle, form, key, attribute)
    widget = chip(form, attribute.label, lambda: attribute in form.get(key), toggle)
    widget.setAccessibleName(f"{word} {attribute.label}")
    form.follow(lambda: attribute is not form.character.best, widget.setEnabled)
    return widget


def _toggle(form: FodderForm, key: str, attribute: Attribute) -> None:
    listed = set(form.get(key)) ^ {attribute}
    form.set(key, tuple(each for each in Attribute if each in listed))


def _stock_qualities(form: FodderForm) -> QWidget:
    boons = _stock_list(form, "Boons", lambda: form.character.table.stock_boons)
    banes = _stock_list(form, "Banes", lambda: form.character.table.stock_banes)
    return card("What comes with the threat", Grid(boons, banes, least=17))


def _stock_list(
    form: FodderForm, caption: str, read: Callable[[], tuple[StockQuality, ...]]
) -> QWidget:
    lines = live_label(form, lambda: "\n\n".join(f"{quality.words}." for quality in read()), "")
    return column(label(caption, "caption"), lines, None, gap=4)


FORM = _fodder
