"""A game file's steps as sections of the builder."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.builder.common import names_and_portrait
from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.generated.choices import choice_card
from herofolio_forms.generated.form_type import FileForm, standing
from herofolio_forms.generated.lists import list_card
from herofolio_forms.generated.numbers import number_tile, roll_button
from herofolio_forms.generated.relabelling import relabelled
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import switch
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.fields import paragraph, text
from herofolio_forms.kit.figures import figure
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Thing
from herofolio_rules.game_files.grouping import arrays_of, by_group
from herofolio_rules.game_files.loading import LoadedGame
from herofolio_rules.game_files.phrases import array_in_words, what_it_does
from herofolio_rules.game_files.play.rolling import how_it_is_rolled
from herofolio_rules.game_files.steps import PlannedStep, steps_of
from herofolio_rules.text.wording import joined, listed, tidy

T = TypeVar("T", bound=Thing)

# Each tile is brought up to date at every key, so the rest wait until they are asked for.
_MOST_VALUES_OPEN = 9
_MOST_NUMBERS_OPEN = 24
_MOST_NAMED = 4
_ICONS = {parts.Number: "sliders", parts.Choice: "git-branch", parts.List: "list-bullets"}


def generated_form(loaded: LoadedGame, base: GameForm[Any, Any]) -> GameForm[Any, Any]:
    """The file's steps. Those of a hack follow the steps of its `base`."""
    own = [
        _section(step, is_first=index == 0 and not base, pitch=loaded.game.pitch)
        for index, step in enumerate(steps_of(loaded.program))
    ]
    return (*(relabelled(section, loaded) for section in base), *own)


def table_form(form: FileForm) -> QWidget:
    """A game file leaves a table nothing to decide, but for its house rules."""
    return label("The game file has all the rules. Add house rules to change any number.", "muted")


def _section(step: PlannedStep, *, is_first: bool, pitch: str) -> Section[Any, Any]:
    keys = tuple(thing.path() for thing in step.things) or (f"fields.{step.title}",)
    if is_first:
        intro = joined(" ", pitch, "Start with a name.")
        build = partial(_page, step, with_name=True)
        return Section(step.title, "user-circle", intro, ("name", "player", "fields", *keys), build)
    icon = _ICONS.get(type(step.things[0]), "pencil-simple") if step.things else "pencil-simple"
    icon = "trend-up" if step.later else icon
    return Section(
        step.title, icon, step.about or _intro(step), keys, partial(_page, step), step.later
    )


def _intro(step: PlannedStep) -> str:
    sentences = []
    for kind, verb in (
        (parts.Number, "Set your"),
        (parts.Choice, "Choose your"),
        (parts.List, "List your"),
    ):
        labels = [thing.label for thing in step.things if isinstance(thing, kind)]
        if len(labels) > _MOST_NAMED:
            labels[_MOST_NAMED - 1 :] = ["the rest"]
        sentences += [f"{verb} {listed(labels)}."] if labels else []
    return " ".join(sentences)


def _page(step: PlannedStep, form: FileForm, *, with_name: bool = False) -> QWidget:
    cards: list[QWidget] = [card("Who are you?", names_and_portrait(form))] if with_name else []
    for group, things in by_group(step.things).items():
        plain = [each for each in things if not isinstance(each, parts.Choice | parts.List)]
        title = group or ("Details" if with_name else step.title)
        if plain:
            cards.append(_while_any_in_use(form, plain, partial(_plain_card, title, plain)))
        for thing in things:
            if isinstance(thing, parts.Choice):
                cards.append(_while_any_in_use(form, [thing], partial(choice_card, choice=thing)))
            elif isinstance(thing, parts.List):
                cards.append(_while_any_in_use(form, [thing], partial(list_card, rows=thing)))
    if step.follows:
        cards.append(_while_any_in_use(form, step.follows, partial(_what_follows, step.follows)))
    if not with_name:
        cards.append(when(form, lambda: not _in_use(form, step.things), _nothing_here))
    return stack(*cards)


def _nothing_here(form: FileForm) -> QWidget:
    return label("Nothing here applies to this character. Go on to the next step.", "muted")


def _in_use(form: FileForm, things: Sequence[T]) -> list[T]:
    return list(filter(standing(form).in_use, things))


def _while_any_in_use(
    form: FileForm, things: Sequence[Thing], build: Callable[[FileForm], QWidget]
) -> QWidget:
    if any(thing.naming.when is None for thing in things):
        return build(form)
    return when(form, lambda: _in_use(form, things), build)


def _plain_card(title: str, things: Sequence[Thing], form: FileForm) -> QWidget:
    """Numbers, texts, ticks and values, each kind together."""
    numbers = [each for each in things if isinstance(each, parts.Number)]
    values = [each for each in things if isinstance(each, parts.Value)]
    content = [_tiles(form, numbers, _MOST_NUMBERS_OPEN, _number_grid)] if numbers else []
    for thing in things:
        if isinstance(thing, parts.Text | parts.Tick):
            content.append(_while_any_in_use(form, [thing], partial(_text_or_tick, thing)))
    content += [_tiles(form, values, _MOST_VALUES_OPEN, _value_grid)] if values else []
    now, rolled = standing(form), [number for number in numbers if number.roll]
    hints = [
        array_in_words(array) for array in arrays_of(now.game, numbers) if not array.naming.when
    ]
    ways = dict.fromkeys(how_it_is_rolled(now, number) for number in rolled)
    hints += [f"Roll {way}, here or with your own dice." for way in ways if way and len(ways) == 1]
    aside = roll_button(form, rolled) if rolled else None
    return card(title, *content, hint=" ".join(hints), aside=aside)


def _what_follows(values: Sequence[parts.Value], form: FileForm) -> QWidget:
    return card("What follows", _tiles(form, values, _MOST_VALUES_OPEN, _value_grid))


def _tiles(
    form: FileForm, things: Sequence[T], most: int, grid: Callable[[FileForm, list[T]], QWidget]
) -> QWidget:
    """A grid of those in use. Beyond `most`, each further lot is folded away."""
    lots = [things[start : start + most] for start in range(0, len(things), most)]
    if len(things) <= most + most // 3:
        lots = [things]
    grids = [_grid_in_use(lots[0], grid, form)]
    for lot in lots[1:]:
        caption = f"{lot[0].label} to {lot[-1].label}" if len(lot) > 1 else lot[0].label
        keys = tuple(thing.path() for thing in lot)
        grids.append(folded_away(form, caption[:60], keys, partial(_grid_in_use, lot, grid)))
    return column(*grids)


def _grid_in_use(
    things: Sequence[T], grid: Callable[[FileForm, list[T]], QWidget], form: FileForm
) -> QWidget:
    if all(thing.naming.when is None for thing in things):
        return grid(form, list(things))
    return built_from(form, lambda: _in_use(form, things), grid)


def _number_grid(form: FileForm, numbers: list[parts.Number]) -> QWidget:
    return Grid(*(number_tile(form, number) for number in numbers), least=9)


def _value_grid(form: FileForm, values: list[parts.Value]) -> QWidget:
    return Grid(*(figure(form, each.key, strong=bool(each.pool)) for each in values), least=13)


def _text_or_tick(thing: parts.Text | parts.Tick, form: FileForm) -> QWidget:
    if isinstance(thing, parts.Tick):
        return switch(form, thing.path(), thing.label, what_it_does(standing(form), thing))
    if thing.long:
        return paragraph(form, thing.path(), thing.label, thing.about, 3)
    return text(form, thing.path(), thing.label, tidy(thing.about), suggestions=thing.ideas)
