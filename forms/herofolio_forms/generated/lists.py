"""A game file's lists, with a box for each thing that a row has."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.generated.choices import options, row_dropdown
from herofolio_forms.generated.form_type import FileForm, standing
from herofolio_forms.generated.numbers import number_box, roll_button
from herofolio_forms.kit.basics import clipped, label, tool
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import flag
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import captioned, card, column, flow, row
from herofolio_forms.kit.packs import from_pack, keep_button
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents import edits
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.fields import FieldChecker, Row
from herofolio_rules.game_files.pack_categories import (
    additions_in_words,
    category_of,
    row_in_words,
)
from herofolio_rules.text.wording import joined, with_article

_ROWS_TO_A_PAGE = 8
_MOST_ADDITIONS_SHOWN = 20


def list_card(form: FileForm, rows: parts.List) -> QWidget:
    """Make a card for a list. Its rows are typed, or taken from its entries or from a pack."""
    adders: list[QWidget] = []
    if rows.entries:
        adders.append(picker("From the game's list", partial(_entries, form, rows), "list-bullets"))
    if _has_packs(form):
        category = category_of(standing(form).program, rows)
        adders.append(from_pack(form, category, lambda entry: _add(form, rows, entry.as_row())))
    listed = Rows(
        form,
        rows.path(),
        _noun(rows),
        partial(_row, rows),
        new={"name": ""},
        empty=f"None yet. Add {with_article(_noun(rows))} whenever you like.",
        adders=adders,
        words=lambda held: held.name,
        movable=True,
        page_size=_ROWS_TO_A_PAGE,
    )
    return card(rows.label, listed, hint=rows.about)


def _noun(rows: parts.List) -> str:
    return clipped(rows.one or "row", 30)


def _has_packs(form: FileForm) -> bool:
    """A hack's packs are those of its built-in game, which knows nothing of the hack's lists."""
    return not standing(form).game.extends


def _add(form: FileForm, rows: parts.List, held: Row) -> None:
    form.edit(lambda character: edits.append(character, rows.path(), held), rows.path())


def _entries(form: FileForm, rows: parts.List) -> list[Offer]:
    now, offers = standing(form), []
    checker = FieldChecker(now.program)
    for entry in rows.entries:
        if now.holds(entry.when):
            held = checker.row(rows, entry.row, ())
            summary = joined(" · ", row_in_words(rows, held), entry.about)
            offers.append(Offer(held.name, summary, "", partial(_add, form, rows, held)))
    return offers


def _row(rows: parts.List, form: FileForm) -> QWidget:
    scope, noun = rows.row, _noun(rows)
    name = text(form, "name", f"{rows.label}: name", f"Name this {noun}", bare=True)
    first: list[QWidget] = []
    if _has_packs(form):
        category = category_of(standing(form).program, rows)
        first.append(keep_button(form, category, as_entry=category.model.model_validate))
    lines: list[QWidget] = [row((name, 1), *first, gap=GAP // 2)]
    small = [each for each in (*scope.stored, *scope.values) if _is_small(each)]
    if small:
        lines.append(flow(*(_in_use(form, each) for each in small), gap=GAP))
    large = [each for each in scope.stored if not _is_small(each)]
    lines += [_in_use(form, each) for each in large]
    lines.append(live_label(form, lambda: " · ".join(additions_in_words(form.get()))))
    return row_drawer(form, noun, ("adds",), _additions, *lines)


def _is_small(thing: parts.Thing) -> bool:
    match thing:
        case parts.Text():
            return not thing.long
        case parts.Choice():
            return not thing.pick
        case parts.Value():
            return not thing.hidden
    return True


def _in_use(form: FileForm, thing: parts.Thing) -> QWidget:
    if thing.naming.when is None:
        return _box(thing, form)
    return when(form, lambda: standing(form).in_use(thing, form.place), partial(_box, thing))


def _box(thing: parts.Thing, form: FileForm) -> QWidget:
    match thing:
        case parts.Number():
            rolling = [roll_button(form, [thing])] if thing.roll else []
            return _under_caption(thing.label, row(number_box(form, thing), *rolling))
        case parts.Text() if thing.long:
            return paragraph(form, thing.key, thing.label, thing.label, bare=True)
        case parts.Text():
            box = text(form, thing.key, thing.label, thing.about, suggestions=thing.ideas)
            return sized(box, width=10)
        case parts.Tick():
            return _under_caption(" ", flag(form, thing.key, clipped(thing.label, 30), thing.about))
        case parts.Choice() if thing.pick:
            return captioned(thing.label, options(form, thing))
        case parts.Choice():
            return sized(row_dropdown(form, thing), width=10)
    assert isinstance(thing, parts.Value)
    tile = badge(form, lambda: standing(form).key_of(thing, form.place) or "")
    return _under_caption(thing.label, row(tile, None))


def _under_caption(caption: str, widget: QWidget) -> QWidget:
    return column(label(clipped(caption, 30), "caption", wrap=False), widget, gap=3)


def _additions(form: FileForm) -> QWidget:
    """What this one row adds to the character's numbers, as a ring that was found might."""

    def held() -> list[tuple[str, bool]]:
        added = list(form.get("adds").items())[:_MOST_ADDITIONS_SHOWN]
        return [(key, isinstance(amount, int) and key.isidentifier()) for key, amount in added]

    lines = built_from(form, held, _addition_lines)
    more = picker("It adds to a number", partial(_targets, form))
    return form.anchor("adds", column(lines, row(more, None)))


def _addition_lines(form: FileForm, held: list[tuple[str, bool]]) -> QWidget:
    lines = []
    for key, is_whole in held:
        value = form.evaluation.values.get(key)
        name = value.label if value else key
        if is_whole:
            amount = number(form, f"adds.{key}", f"Added to {name}", bare=True)
        else:
            amount = label(str(form.get("adds")[key]), "muted")
        remove = tool("trash", f"Add nothing to {name}", partial(_without_addition, form, key))
        lines.append(row(amount, (label(f"to {name}"), 1), remove))
    return column(*lines, gap=4)


def _targets(form: FileForm) -> list[Offer]:
    held = form.get("adds")
    return [
        Offer(value.label, "", "", partial(form.set, "adds", {**held, key: 1}))
        for key, value in form.evaluation.values.items()
        if key.isidentifier() and key not in held and not value.minor
    ]


def _without_addition(form: FileForm, key: str) -> None:
    form.set("adds", {each: amount for each, amount in form.get("adds").items() if each != key})
