"""Which settings a thing has in its game, and what each of them can name."""

import re

from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft, Part
from herofolio_rules.game_editing.settings import Holds, Names, Setting, Where
from herofolio_rules.game_files.base_game import BaseGame

FIGURES = (kinds.NUMBER, kinds.TRACK, kinds.VALUE)
STORED = (kinds.NUMBER, kinds.TEXT, kinds.TICK, kinds.CHOICE, kinds.LIST)
ARRANGED = (*STORED, kinds.TRACK, kinds.VALUE)
_IN_AN_ENTRY = {kinds.NUMBER: Holds.NUMBER, kinds.TEXT: Holds.LINE, kinds.TICK: Holds.SWITCH}


def settings_of(draft: Draft, part: Part) -> list[Setting]:
    settings = [
        each for each in part.kind.settings if not (part.owner and each.where is Where.NOT_IN_A_ROW)
    ]
    if part.kind is not kinds.ENTRY:
        return settings
    own = [_for_entry(draft, each) for each in draft.parts(draft.outer_of(part), *STORED)]
    keys = {folded(each.key) for each in own}
    return [*own, *(each for each in settings if each.key not in keys)]


def own_numbers(draft: Draft, option: Part) -> list[str]:
    """The keys of an option's own numbers."""
    others = {option.kind.named_by, *(setting.key for setting in option.kind.settings)}
    return [key for key in draft.table(option.place) if folded(key) not in others]


def groups_of(draft: Draft, parts: list[Part]) -> list[str]:
    """The names of the groups that `parts` are in, each as it is first written."""
    groups: dict[str, str] = {}
    for part in parts:
        if name := draft.words((*part.place, "group")):
            groups.setdefault(folded(name), name)
    return list(groups.values())


def group_key(name: str) -> str:
    """What a formula calls the group of this name."""
    return re.sub(r"\W+", "_", folded(name)).strip("_")


def candidates(draft: Draft, part: Part, setting: Setting) -> list[Part]:
    """The things that a setting of `part` can name. Of two with one key, the first is meant."""
    row = draft.part_at(part.owner or part.place)
    in_row = draft.parts(row) if row.kind is kinds.LIST else []
    match setting.names:
        case Names.FIGURES | Names.FIGURES_OR_GROUPS:
            return draft.parts(WHOLE_GAME, *FIGURES)
        case Names.TARGETS:
            return [*draft.parts(WHOLE_GAME, *FIGURES), *(x for x in in_row if x.kind in FIGURES)]
        case Names.POOLS:
            others = (x for x in draft.parts(WHOLE_GAME, *FIGURES) if x != part)
            return [x for x in others if draft.is_on((*x.place, "pool"))]
        case Names.STORED:
            return [*(x for x in in_row if x.kind in STORED), *draft.parts(WHOLE_GAME, *STORED)]
        case Names.ARRANGED:
            return draft.parts(WHOLE_GAME, *ARRANGED)
        case Names.ENTRIES:
            lists = draft.parts(WHOLE_GAME, kinds.LIST)
            return [entry for rows in lists for entry in draft.parts(rows, kinds.ENTRY)]
        case Names.WORD_TABLES:
            return [x for x in draft.parts(WHOLE_GAME, kinds.TABLE) if holds_words(draft, x)]
        case Names.OPTIONS:
            return draft.parts(draft.part_at((*row.place, kinds.CHOICE.table, setting.key)))
    return []


def answers_of(draft: Draft, base: BaseGame, part: Part, setting: Setting) -> dict[str, str]:
    """Labels for all that a setting can say, by what the file would then have."""
    things = candidates(draft, part, setting)
    answers = dict(setting.answers)
    if setting.names in (Names.FIGURES_OR_GROUPS, Names.ARRANGED):
        answers |= {group: f"All {group}" for group in groups_of(draft, things)}
    answers |= {draft.key_of(thing): draft.name_of(thing) for thing in things}
    if setting.names in (Names.TARGETS, Names.FIGURES_OR_GROUPS):
        answers |= {key: draft.words(("labels", key)) or name for key, name in base.values.items()}
    return answers


def holds_words(draft: Draft, table: Part) -> bool:
    first = draft.get((*table.place, "pairs", 0, 1))
    return isinstance(first, str) and any(letter.isalpha() for letter in first)


def _for_entry(draft: Draft, thing: Part) -> Setting:
    key, name = draft.key_of(thing), draft.name_of(thing)
    if holds := _IN_AN_ENTRY.get(thing.kind):
        start = (*thing.place, "default")
        if holds is Holds.SWITCH:
            return Setting(key, name, holds, starts_on=draft.is_on(start))
        return Setting(key, name, holds, example=draft.words(start), narrow=holds is Holds.NUMBER)
    if draft.get((*thing.place, "pick")) is None:
        return Setting(key, name, Holds.ONE, names=Names.OPTIONS, answers={"": "None"})
    return Setting(key, name, Holds.SEVERAL, names=Names.OPTIONS)
