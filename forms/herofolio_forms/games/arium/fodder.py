"""The form for Fodder: one page, since a GM makes several in an evening."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.builder.common import adjustments
from herofolio_forms.games.arium.qualities import boons_and_banes, goodies
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, cards, chip, one_of, switch
from herofolio_forms.kit.fields import paragraph
from herofolio_forms.kit.figures import badge, figure, live
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.kit.parts import when
from herofolio_rules.games.arium.fodder.book import THREATS, Attribute, Stock, ThreatTable, in_words
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.play.odds import chance
from herofolio_rules.text.chances import percent

FodderForm = Form[Fodder]


def _fodder(form: FodderForm) -> QWidget:
    threats = [Option(threat, threat.label, _hint(table)) for threat, table in THREATS.items()]
    named = "Somebody whom the party will remember: a name, and at least one Boon and one Bane."
    notes = paragraph(form, "notes", "Notes", "Looks, tactics, what they carry…", 3, bare=True)
    return stack(
        card(
            "Threat",
            cards(form, "threat", threats, columns=3, least=12),
            switch(form, "named", "Named Fodder", named),
        ),
        _numbers(form),
        when(form, lambda: form.character.table.stock_boons, _stock),
        live(form, lambda: _usual(form.character), "muted"),
        boons_and_banes(form),
        when(form, lambda: form.character.table.goodies[1] or form.get("goodies"), goodies),
        card("Notes", notes, hint="These are printed on the card."),
        adjustments(form),
    )


def _hint(table: ThreatTable) -> str:
    attributes = f"Best {table.best}, others {in_words(table.others)}"
    return f"Health {table.health}, Resistance {table.resistance}\n{attributes}"


def _usual(fodder: Fodder) -> str:
    table = fodder.table
    if table.stock_boons:
        return ""
    spans = {"Boons": table.boons, "Banes": table.banes, "Goodies": table.goodies}
    usual = ", ".join(f"{name} {in_words(span)}" for name, span in spans.items())
    return f"Usual for {fodder.threat} Fodder: {usual}."


def _numbers(form: FodderForm) -> QWidget:
    def odds() -> str:
        best = form.character.best
        other = min(Attribute, key=form.evaluation.__getitem__)
        return (
            f"An average Test: {percent(chance(form.evaluation[best]))} with {best.label}, "
            f"and {percent(chance(form.evaluation[other]))} with {other.label}."
        )

    options = [Option(attribute, attribute.label) for attribute in Attribute]
    return card(
        "Numbers",
        one_of(form, "best", options, "Best attribute"),
        when(form, lambda: len(set(form.character.table.others)) > 1, _higher),
        Grid(*(figure(form, key, strong=True) for key in ("health", "resistance")), least=13),
        Grid(*(badge(form, each.value, each.label) for each in Attribute), columns=5, least=8.4),
        live(form, odds),
    )


def _higher(form: FodderForm) -> QWidget:
    def has(attribute: Attribute) -> bool:
        return attribute in form.character.higher

    def toggle(attribute: Attribute) -> None:
        form.set("higher", tuple(each for each in Attribute if has(each) != (each is attribute)))

    def make(attribute: Attribute) -> QWidget:
        widget = chip(form, attribute.label, partial(has, attribute), partial(toggle, attribute))
        widget.setAccessibleName(f"Higher {attribute.label}")
        form.follow(lambda: attribute is not form.character.best, widget.setEnabled)
        return widget

    caption = f"Which of the others are {form.character.table.others[1]}"
    return captioned(caption, form.anchor("higher", flow(*map(make, Attribute))))


def _stock(form: FodderForm) -> QWidget:
    def words(stock: tuple[Stock, ...]) -> str:
        return "\n\n".join(f"{each.name}: {each.effect.label} {each.when}." for each in stock)

    def side(caption: str, key: str) -> QWidget:
        lines = live(form, lambda: words(getattr(form.character.table, key)), "")
        return column(label(caption, "caption"), lines, None, gap=4)

    sides = Grid(side("Boons", "stock_boons"), side("Banes", "stock_banes"), least=17)
    return card("What comes with the threat", sides)


FORM = _fodder
