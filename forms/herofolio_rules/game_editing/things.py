"""Adding, setting, moving and removing the things of a game."""

from collections.abc import Mapping, Sequence

from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft, Part
from herofolio_rules.game_editing.mentions import GROUPS, SHEET_ROWS, Mention, mentions_in
from herofolio_rules.game_editing.offers import ARRANGED, FIGURES, group_key, groups_of
from herofolio_rules.game_editing.renaming import followed, free_key, is_the_books, rename
from herofolio_rules.game_editing.reordering import put_before
from herofolio_rules.game_editing.settings import Kind, Setting
from herofolio_rules.game_editing.spots import is_within
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.tables.row_edits import free_name
from herofolio_rules.text.wording import tidy


def add(
    draft: Draft,
    base: BaseGame,
    outer: Part,
    kind: Kind,
    name: str,
    start: Mapping[str, object] | None = None,
) -> tuple[Draft, Part]:
    """Put a new thing after the others of its kind in `outer`. It says `start`, or the usual."""
    table, name = (*outer.place, kind.table), tidy(name)
    start = kind.start if start is None else start
    if kind.named_by:
        part = Part(kind, (*table, len(draft.items(table))))
        return add_rows(draft, outer, kind, [{kind.named_by: name, **start}]), part
    key = free_key(draft, base, Part(kind, (*table, "")), name)
    part = Part(kind, (*table, folded(key)))
    return rename(draft.put((*table, key), dict(start)), base, part, name, is_new=True)


def add_like(draft: Draft, base: BaseGame, part: Part) -> tuple[Draft, Part]:
    """Add a thing with the settings of `part`, but none of its names, nor what it means."""
    outer, kind = draft.outer_of(part), part.kind
    own = {kind.named_by, kinds.LABEL.key, kinds.FORMERLY.key}
    if kind is not kinds.REMINDER:
        own.add(kinds.ABOUT.key)
    start = {key: held for key, held in draft.in_full(part).items() if folded(key) not in own}
    taken = [draft.name_of(each) for each in draft.parts(outer, kind)]
    return add(draft, base, outer, kind, free_name(draft.name_of(part), taken), start)


def add_rows(draft: Draft, outer: Part, kind: Kind, rows: Sequence[Mapping[str, object]]) -> Draft:
    """Add options to a choice, or entries to a list, each as the file would have it."""
    return draft.append((*outer.place, kind.table), [dict(row) for row in rows]) if rows else draft


def set_setting(draft: Draft, part: Part, setting: Setting, value: object) -> Draft:
    """With None the setting is left out, and so is whatever means nothing without it."""
    place = (*part.place, *setting.keys)
    outer = place[:-1]
    if value is None and setting.keys == ("roll", "dice"):
        return draft.put(outer, None)
    changed = draft.put(place, value)
    if setting.keys[:1] == ("pool",) and changed.get((*part.place, "pool")) == {}:
        return changed.put(outer, True)
    if part.kind is kinds.ENCOUNTER:
        return _without_if_empty(changed, part.place)
    if setting.key == "group":
        return _with_group_followed(draft, changed, draft.words(place), changed.words(place))
    return changed


def members_of(draft: Draft, part: Part) -> list[Part]:
    """`part`, and its neighbours that are in its group."""
    group = folded(draft.words((*part.place, kinds.GROUP.key)))
    neighbours = draft.parts(draft.outer_of(part)) if group else []
    return [x for x in neighbours if folded(draft.words((*x.place, kinds.GROUP.key))) == group]


def rename_group(draft: Draft, part: Part, name: str) -> Draft:
    """Give the whole group of `part` another name."""
    changed, old = draft, draft.words((*part.place, kinds.GROUP.key))
    for member in members_of(draft, part):
        changed = changed.put((*member.place, kinds.GROUP.key), tidy(name))
    return _with_group_followed(draft, changed, old, tidy(name))


def take_out(draft: Draft, place: Place) -> Draft:
    """Remove one key or item, and its table or list if that is then empty and needn't be there."""
    changed = draft.put(place, None)
    if place[-2] in ("restores", "holds", "among", "options", "pairs"):
        return changed if changed.get(place[:-1]) is not None else changed.put(place[:-1], [])
    return _without_if_empty(changed, place[:-1])


def dependents(draft: Draft, base: BaseGame, part: Part) -> list[Part]:
    """The other things whose formulas or settings name `part`, or anything in it."""
    users = (each.by for each in _mentions_of(draft, base, part) if not _only_places_it(each))
    group = (GROUPS, group_key(draft.words((*part.place, kinds.GROUP.key))))
    is_counted = part.kind in FIGURES and not part.owner
    summing = (
        x.by for x in mentions_in(draft) if is_counted and x.target == group and x.by != part
    )
    return list(dict.fromkeys([*users, *summing]))


def remove(draft: Draft, base: BaseGame, part: Part) -> Draft:
    """Remove `part`, and what only names it. Formulas that use it are left for the author."""
    for mention in reversed(_mentions_of(draft, base, part)):
        if mention.span:
            continue
        if mention.by.kind is kinds.ENTRY and mention.place[:-1] == mention.by.place:
            draft = draft.put(mention.place, None)
        elif mention.is_key or isinstance(mention.place[-1], int):
            draft = take_out(draft, mention.place)
        else:
            draft = _without_name(draft, mention.place)
    group = draft.words((*part.place, "group"))
    return _with_group_followed(draft, take_out(draft, part.place), group, "")


def move(draft: Draft, part: Part, steps: int) -> tuple[Draft, Part]:
    """Move `part` down among the things of its kind, or up with `steps` below 0."""
    for _ in range(abs(steps)):
        fellows = draft.parts(draft.outer_of(part), part.kind)
        position = fellows.index(part) + (1 if steps > 0 else -1)
        if not 0 <= position < len(fellows):
            break
        other = fellows[position]
        later, earlier = (other, part) if steps > 0 else (part, other)
        draft = Draft(put_before(draft.text, later.place, earlier.place))
        part = other if part.kind.named_by else part
    return draft, part


def _mentions_of(draft: Draft, base: BaseGame, part: Part) -> list[Mention]:
    if is_the_books(base, part):
        return []  # The book's own takes its place again.
    return [
        each
        for each in mentions_in(draft)
        if is_within(each.target, part.place) and not is_within(each.by.place, part.place)
    ]


def _only_places_it(mention: Mention) -> bool:
    return mention.by.kind in (kinds.GAME, kinds.STEP)


def _without_name(draft: Draft, place: Place) -> Draft:
    """Remove a setting that names one thing. It may stand for a list of one."""
    if place[-1] in ("holds", "among"):
        return draft.put(place, [])
    return draft.put(place, None)


def _without_if_empty(draft: Draft, place: Place) -> Draft:
    if draft.get(place) not in ({}, []):
        return draft
    changed = draft.put(place, None)
    return _without_if_empty(changed, place[:-1]) if place[0] == SHEET_ROWS[0] else changed


def _with_group_followed(before: Draft, draft: Draft, old: str, new: str) -> Draft:
    """Once a group's last member has left it, what named the group names `new`, or nothing."""
    things = draft.parts(WHOLE_GAME, *ARRANGED)
    still_there = [*groups_of(draft, things), *(str(thing.place[-1]) for thing in things)]
    if not old or folded(old) in map(folded, still_there):
        return draft
    if key := group_key(new):
        draft = followed(draft, (GROUPS, group_key(old)), key, key, as_in=before)
    rows = [(*SHEET_ROWS, index) for index in range(len(draft.items(SHEET_ROWS)))]
    others = [(*part.place, key) for part in draft.every_part for key in ("holds", "among")]
    for place in reversed([*rows, *others]):
        names = [str(name) for name in draft.items(place)]
        if folded(old) in map(folded, names):
            names = [new if folded(name) == folded(old) else name for name in names]
            is_alone = bool(new) and isinstance(draft.get(place), str)
            draft = draft.put(place, new if is_alone else list(dict.fromkeys(filter(None, names))))
            draft = _without_if_empty(draft, place) if place in rows else draft
    return draft
