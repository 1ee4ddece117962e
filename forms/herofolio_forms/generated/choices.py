"""Picking among a choice's options, each of which says what it does."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.generated.form_type import FileForm, key_in, standing
from herofolio_forms.kit.basics import clipped, label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import Option, dropdown, option_card
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column
from herofolio_forms.kit.picker import Offer, picker
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.giving import with_given_rows
from herofolio_rules.game_files.phrases import what_it_does

# More than these are searched for in a list, and only those picked get a card.
_MOST_CARDS = 16
_MOST_PICKED_SHOWN = 60
_LONGEST_HINT = 400


def choice_card(form: FileForm, choice: parts.Choice) -> QWidget:
    """Make a card for a choice of the character's own."""
    count = live_label(form, lambda: _count(form, choice), "caption")
    count.setWordWrap(False)
    return card(choice.label, options(form, choice), hint=choice.about, aside=count)


def options(form: FileForm, choice: parts.Choice) -> QWidget:
    """Make a card for each option on offer, or for a long list of them, a search."""
    cards = built_from(form, lambda: _with_cards(form, choice), partial(_cards, choice))
    if len(choice.options) <= _MOST_CARDS:
        return form.anchor(key_in(choice), cards)
    search = picker(clipped(f"Pick: {choice.label}", 40), partial(_offers, form, choice))
    return form.anchor(key_in(choice), column(cards, search))


def row_dropdown(form: FileForm, choice: parts.Choice) -> QWidget:
    """Make a list for picking one option in a row."""

    def offered() -> list[Option]:
        on_offer = standing(form).offered(choice, form.place)
        return [Option("", "Not chosen"), *(Option(each.key, each.label) for each in on_offer)]

    return dropdown(form, choice.key, choice.label, offered)


def _count(form: FileForm, choice: parts.Choice) -> str:
    now = standing(form)
    if not choice.pick:
        return "Pick one, if you like" if choice.optional else "Pick one"
    return f"{len(now.picked(choice))} of {now.to_pick(choice)} picked"


def _with_cards(form: FileForm, choice: parts.Choice) -> list[parts.Option]:
    now = standing(form)
    if len(choice.options) <= _MOST_CARDS:
        return now.offered(choice, form.place)
    return now.picked(choice, form.place)[:_MOST_PICKED_SHOWN]


def _cards(choice: parts.Choice, form: FileForm, shown: list[parts.Option]) -> QWidget:
    if not shown:
        is_searched = len(choice.options) > _MOST_CARDS
        return label("Nothing is picked yet." if is_searched else "None is open to you.", "muted")
    now, cells = standing(form), []
    for option in shown:
        hint = clipped(what_it_does(now, option), _LONGEST_HINT)
        is_held, press = (
            partial(_holds, form, choice, option),
            partial(_press, form, choice, option),
        )
        cells.append(option_card(form, option.label, hint, is_held, press))
    return Grid(*cells, least=11)


def _offers(form: FileForm, choice: parts.Choice) -> list[Offer]:
    now = standing(form)
    held = set(now.held(choice, form.place))
    return [
        Offer(
            each.label,
            what_it_does(now, each),
            each.naming.group,
            partial(_press, form, choice, each),
        )
        for each in now.offered(choice, form.place)
        if each.key not in held
    ]


def _holds(form: FileForm, choice: parts.Choice, option: parts.Option) -> bool:
    return option.key in standing(form).held(choice, form.place)


def _press(form: FileForm, choice: parts.Choice, option: parts.Option) -> None:
    """Where only one is picked, it takes the place of the last."""
    now, row = standing(form), form.place
    held = now.held(choice, row)
    if option.key in held:
        may_be_empty = choice.pick or choice.optional or len(held) > 1
        names = [name for name in held if name != option.key] if may_be_empty else [*held]
    elif not choice.pick:
        names = [option.key]
    else:
        counting = [each.key for each in now.picked(choice, row)]
        replaced = counting if len(counting) == now.to_pick(choice, row) == 1 else []
        names = [*(name for name in held if name not in replaced), option.key]

    def picking(character: Character) -> Character:
        picked = edits.put(character, choice.path(row), names)
        return with_given_rows(now.program, character, picked)

    form.edit(picking, key_in(choice))
