"""A game file's pages: what is used in play, and the rest."""

from collections.abc import Sequence

from herofolio_rules.documents.model import folded
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Show, Thing
from herofolio_rules.game_files.grouping import called, on_show
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.generated import rules
from herofolio_sheets.generated.blocks import Composer, Rank
from herofolio_sheets.generated.slots import Slots
from herofolio_sheets.nodes.figures import Tally
from herofolio_sheets.nodes.groups import Facts, Node, Points, Share, Stack, Width
from herofolio_sheets.nodes.words import Answer, Chart, Passage, Reminder
from herofolio_sheets.sheet import AnySheet

# How many numbers and words may stand under the name, and how long their labels may be.
_MOST_NUMBERS_ON_TOP, _MOST_WORDS_ON_TOP = 2, 2
_LONGEST_ON_TOP = 12
# The rules for so many rolls never give way to the character.
_ESSENTIAL_ROLLS = 4
_MOST_TABLES = 6


def pages(sheet: AnySheet) -> list[Stack]:
    """The pages of a game of its own."""
    slots = Slots(sheet)
    arranged, others = arranged_rows(slots)
    on_top = _for_the_masthead(slots, others)
    top = masthead(sheet, *_facts(slots, on_top))
    scores, in_play, story = placed_rows(slots, [each for each in others if each not in on_top])
    first = [top, *arranged, *scores, *in_play, *_reminders(slots)]
    gap, last = 5 if sheet.small else 7, closing(sheet)
    # A small game's blank isn't given a second page of nothing but lines.
    if sheet.blank:
        return [Stack([*first, *story, *last], gap)]
    return [Stack(first, gap), Stack([*story, *last], gap)]


def arranged_rows(slots: Slots) -> tuple[list[Node], list[Thing]]:
    """The rows that the author has arranged, and the things that are in none of them."""
    composer, rows = Composer(slots), []
    waiting = slots.shown(on_show(slots.program))
    for names in slots.game.sheet:
        cells: list[list[Thing]] = []
        for name in names:
            found = called([name], waiting)
            waiting = [each for each in waiting if each not in found]
            is_one_thing = len(found) == 1 and folded(found[0].key) == folded(name)
            together = [*cells[-1], *found] if is_one_thing and cells else []
            if together and (_are_loose_figures(together) or _are_details(together)):
                cells[-1] += found
            elif found:
                cells.append(found)
        if cells:
            rows.append(composer.side_by_side([composer.blocks(cell) for cell in cells]))
    return rows, waiting


def usual_rows(sheet: AnySheet) -> list[list[str]]:
    """The rows that follow the author's own, by the names with which an author would say them."""
    slots = Slots(sheet)
    composer, (_, others) = Composer(slots), arranged_rows(slots)
    on_top = [] if slots.game.extends else _for_the_masthead(slots, others)
    blocks = composer.blocks([each for each in others if each not in on_top])
    rows = composer.rows_of([each for each in blocks if each.rank <= Rank.SCORES])
    # In a hack, the book's own boxes come between these.
    if not slots.game.extends:
        rows += composer.rows_of([x for x in blocks if Rank.SCORES < x.rank < Rank.STORY])
    named = ([name for block in row for name in block.names] for row in rows)
    return [names for names in named if names]


def _are_details(things: Sequence[Thing]) -> bool:
    """Ticks and short texts that are named one by one share a box."""
    short = [x for x in things if isinstance(x, parts.Text) and not x.long]
    return all((isinstance(x, parts.Tick) or x in short) and not x.naming.group for x in things)


def _are_loose_figures(things: Sequence[Thing]) -> bool:
    """Figures that are named one by one share a row of tiles."""
    return all(isinstance(x, parts.Figure) and (x.pool or not x.naming.group) for x in things)


def placed_rows(slots: Slots, things: Sequence[Thing]) -> tuple[list[Node], list[Node], list[Node]]:
    """The rows of numbers; those of whatever else is used in play; and those of the story."""
    composer = Composer(slots)
    blocks = composer.blocks(things)
    return (
        composer.in_rows([each for each in blocks if each.rank <= Rank.SCORES]),
        composer.in_rows([each for each in blocks if Rank.SCORES < each.rank < Rank.STORY]),
        composer.in_rows([each for each in blocks if each.rank is Rank.STORY]),
    )


def _for_the_masthead(slots: Slots, things: Sequence[Thing]) -> list[Thing]:
    """A level or the like, and a few words that say who the character is."""
    loose = [x for x in things if not x.naming.group and len(x.label) <= _LONGEST_ON_TOP]
    numbers = [x for x in loose if isinstance(x, parts.Number) and x.show is Show.NUMBER]
    numbers = [each for each in numbers if not (each.pool or each.roll)]
    if len(numbers) > _MOST_NUMBERS_ON_TOP:
        numbers = [each for each in numbers if each.advances]
    words = [each for each in loose if _is_a_few_words(slots, each)]
    if slots.sheet.large:
        return []
    return [*numbers[:_MOST_NUMBERS_ON_TOP], *words[:_MOST_WORDS_ON_TOP]]


def _is_a_few_words(slots: Slots, thing: Thing) -> bool:
    """A short text, or a choice of which there is no more to say than what is picked."""
    if isinstance(thing, parts.Text):
        return not thing.long and len(str(slots.standing.stored(thing.path()))) <= 60
    if not isinstance(thing, parts.Choice) or thing.pick or slots.is_to_fill_in:
        return False
    return not any(each.about or each.adds for each in slots.standing.picked(thing))


def _facts(slots: Slots, things: Sequence[Thing]) -> list[Node]:
    first: list[Node] = [player(slots.sheet)]
    widths: list[Width] = [Share()]
    second: list[Node] = []
    for thing in things:
        if isinstance(thing, parts.Number):
            first.append(Tally(thing.label, slots.figure(thing)))
            widths.append(Points(32 + 4.2 * len(thing.label)))
        elif isinstance(thing, parts.Text):
            second.append(Answer(thing.label, [slots.text(thing)]))
        elif isinstance(thing, parts.Choice):
            second.append(Answer(thing.label, [slots.picked(thing)]))
    return [Facts(first, widths), *([Facts(second)] if second else [])]


def rules_in_use(slots: Slots) -> tuple[list[Passage], list[Passage]]:
    """The rules for rolls, and the other things to remember."""
    standing, is_by_hand = slots.standing, slots.is_to_fill_in or slots.sheet.options.pencil
    return (
        rules.rolls(standing, as_worked_out=not is_by_hand),
        rules.reminders(standing, in_use_only=not slots.sheet.blank),
    )


def charts(slots: Slots) -> list[Reminder]:
    """Only a pencil has to look things up."""
    is_wanted = slots.sheet.blank or slots.sheet.options.pencil
    tables = rules.tables(slots.standing)[:_MOST_TABLES] if is_wanted else []
    return [Reminder(table.title, (), Chart(table.table, first=2)) for table in tables]


def _reminders(slots: Slots) -> list[Node]:
    rolls, others = rules_in_use(slots)
    reminders = [
        Reminder("Rolls", rolls[:_ESSENTIAL_ROLLS], essential=True),
        Reminder("More rolls", rolls[_ESSENTIAL_ROLLS:]),
        Reminder("Remember", others),
    ]
    tables = charts(slots)
    if others and len(tables) == 1:
        reminders[-1] = Reminder("Remember", others, tables.pop().chart)
    return [*(each for each in reminders if each.rules), *tables]
