"""Every place where a game names one of its things: in a formula, as a key, or as a setting."""

import re
from collections.abc import Iterator
from functools import lru_cache

from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft, Part
from herofolio_rules.game_editing.offers import (
    ARRANGED,
    FIGURES,
    STORED,
    candidates,
    group_key,
    groups_of,
    settings_of,
)
from herofolio_rules.game_editing.settings import Holds, Names, Setting
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.scanning import QUOTE
from herofolio_rules.records import record

SHEET_ROWS = ("sheet", "rows")
# A group has no place in the file. A formula's mention of one has this, and the group's key.
GROUPS = "groups"
_NAME = r"[^\W\d][\w\u0300-\u036f]*"
_WORDS = re.compile(
    rf"""(?P<quote>{QUOTE.pattern})
    | (?P<path>{_NAME}(?:\s*\.\s*{_NAME})*)(?P<call>\s*\()?""",
    re.VERBOSE,
)
_COMPARED = re.compile(r"[\s()]*(==?|!=|<>|≠)[\s()]*")
_FORMULAS = (Holds.FORMULA, Holds.TEST, Holds.DICE)
_OWN_WORDS = ("and", "or", "not")


@record
class Mention:
    # The place of what is named. An option's number has its choice's place, and then its key.
    target: Place
    # The thing that names it, and where.
    by: Part
    place: Place
    # Within a formula, the start and the end of the name.
    span: tuple[int, int] | None = None
    # The name is the last key of `place`, and not what is there.
    is_key: bool = False


@lru_cache(maxsize=2)
def mentions_in(draft: Draft) -> list[Mention]:
    found = [
        mention
        for part in draft.every_part
        for setting in settings_of(draft, part)
        for mention in _in_setting(draft, part, setting)
    ]
    arranged = draft.parts(WHOLE_GAME, *ARRANGED)
    for index in range(len(draft.items(SHEET_ROWS))):
        found += _by_name(draft, WHOLE_GAME, (*SHEET_ROWS, index), arranged, Names.ARRANGED)
    return found


def in_reach(draft: Draft, part: Part, place: Place) -> dict[str, Part]:
    """What the formula at `place`, of `part`, can name, by folded key."""
    things = draft.parts(WHOLE_GAME, *STORED, *FIGURES)
    if row := row_of(part, place):
        things += draft.parts(draft.part_at(row), *STORED, *FIGURES)
    if part.kind is kinds.ROLL and place[-1] != "when":
        things += draft.parts(part)
    return {str(thing.place[-1]): thing for thing in things}


def row_of(part: Part, place: Place) -> Place:
    """The list for each of whose rows the formula at `place` is worked out, if any."""
    key = place[len(part.place)]
    if part.kind is kinds.LIST:
        return part.place if key == "adds" else ()
    return () if part.kind is kinds.ENTRY and key == "when" else part.owner


def _in_setting(draft: Draft, part: Part, setting: Setting) -> Iterator[Mention]:
    place = (*part.place, *setting.keys)
    if draft.get(place) is None:
        return
    if setting.holds in _FORMULAS:
        yield from _in_formula(draft, part, place)
    elif setting.holds in (Holds.FORMULA_EACH, Holds.DICE_EACH):
        things = candidates(draft, part, setting)
        for key in draft.table(place):
            yield from _in_formula(draft, part, (*place, key))
            for thing in _called(draft, key, things)[:1]:
                yield Mention(thing.place, part, (*place, key), is_key=True)
    elif setting.names is not Names.NOTHING:
        yield from _by_name(draft, part, place, candidates(draft, part, setting), setting.names)
    if part.kind is kinds.ENTRY:
        for thing in _called(draft, setting.key, draft.parts(draft.outer_of(part), *STORED)):
            yield Mention(thing.place, part, place, is_key=True)


def _called(draft: Draft, name: str, things: list[Part]) -> list[Part]:
    wanted = folded(name)
    return [thing for thing in things if folded(draft.key_of(thing)) == wanted]


def _by_name(
    draft: Draft, part: Part, place: Place, things: list[Part], names: Names
) -> Iterator[Mention]:
    held = draft.get(place)
    places = [(*place, index) for index in range(len(held))] if isinstance(held, list) else [place]
    # Where things are arranged, a group comes before a key of the same name.
    groups = map(folded, groups_of(draft, things)) if names is Names.ARRANGED else ()
    taken = set(groups)
    for each in places:
        if folded(name := draft.words(each)) not in taken:
            yield from (Mention(x.place, part, each) for x in _called(draft, name, things)[:1])


def _in_formula(draft: Draft, part: Part, place: Place) -> Iterator[Mention]:
    """It needn't parse, since a thing may be renamed while a formula is half written."""
    formula = draft.get(place)
    if not isinstance(formula, str):
        return
    reach, words = in_reach(draft, part, place), list(_WORDS.finditer(formula))
    for index, word in enumerate(words):
        if word["quote"]:
            neighbours = [*words[max(index - 1, 0) : index], *words[index + 1 : index + 2]]
            found = _option_in(draft, word, neighbours, reach)
        elif word["call"] and folded(word["path"]) not in _OWN_WORDS:
            tables = _called(draft, word["path"], draft.parts(WHOLE_GAME, kinds.TABLE))
            found = [(table.place, word.span("path")) for table in tables]
        else:
            found = list(_steps_of_path(draft, word, reach))
        yield from (Mention(target, part, place, span) for target, span in found)


def _option_in(
    draft: Draft, quote: re.Match[str], neighbours: list[re.Match[str]], reach: dict[str, Part]
) -> list[tuple[Place, tuple[int, int]]]:
    for other in neighbours:
        between = quote.string[min(quote.end(), other.end()) : max(quote.start(), other.start())]
        choice = reach.get(folded(other["path"] or ""))
        if choice and choice.kind is kinds.CHOICE and _COMPARED.fullmatch(between):
            options = _called(draft, quote[0][1:-1], draft.parts(choice))
            return [(option.place, quote.span()) for option in options[:1]]
    return []


@lru_cache(maxsize=2)
def _group_keys(draft: Draft) -> set[str]:
    return set(map(group_key, groups_of(draft, draft.parts(WHOLE_GAME, *FIGURES))))


def _steps_of_path(
    draft: Draft, path: re.Match[str], reach: dict[str, Part]
) -> Iterator[tuple[Place, tuple[int, int]]]:
    outer: Part | None = None
    if (key := folded(path["path"])) not in reach and key in _group_keys(draft):
        yield (GROUPS, key), path.span("path")
    for name in re.compile(_NAME).finditer(path.string, *path.span("path")):
        if outer and outer.kind is kinds.CHOICE:
            yield (*outer.place, folded(name[0])), name.span()
            return
        if outer:
            reach = {str(x.place[-1]): x for x in draft.parts(outer, *STORED, *FIGURES)}
        if (outer := reach.get(folded(name[0]))) is None:
            return
        yield outer.place, name.span()
