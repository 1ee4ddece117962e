"""Giving a thing another name, and following that wherever the game uses it."""

import re
from collections import defaultdict
from collections.abc import Collection
from unicodedata import normalize

from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds, text_edits
from herofolio_rules.game_editing.draft import Draft, Part
from herofolio_rules.game_editing.lines import with_spans_replaced
from herofolio_rules.game_editing.mentions import GROUPS, mentions_in
from herofolio_rules.game_editing.offers import FIGURES, STORED, own_numbers
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.translating import FUNCTIONS
from herofolio_rules.text.wording import tidy

_KEY_LETTERS = 50
_MEANINGFUL = ("and", "or", "not", "true", "false")
_A_ROWS_OWN = ("name", "adds")
_DIE = re.compile(r"d[0-9]*")


def key_from(name: str) -> str:
    """What formulas would call a thing of this name: "Sea legs" is `sea_legs`."""
    letters = re.sub(r"['’]", "", normalize("NFC", name.lower()))
    key = re.sub(r"\W+", "_", letters).strip("_")[:_KEY_LETTERS]
    return f"_{key}" if key[:1].isdecimal() else key


def free_key(draft: Draft, base: BaseGame, part: Part, name: str) -> str:
    """A key for `part`, made from `name`, that no formula or character could take for another's."""
    wanted = key_from(name) or key_from(part.kind.noun)
    taken = {*_MEANINGFUL, *_taken_keys(draft, base, part)}
    if _DIE.fullmatch(wanted):
        taken.add(wanted)
    return _first_free(wanted, taken)


def is_the_books(base: BaseGame, part: Part) -> bool:
    """Whether `part` replaces something of the game that a hack extends, and so has its key."""
    keys = {kinds.BUDGET.table: base.budgets, kinds.VALUE.table: base.values}
    return not part.owner and part.place[-1:] in [
        (folded(x),) for x in keys.get(part.kind.table, ())
    ]


def rename(
    draft: Draft, base: BaseGame, part: Part, name: str, *, is_new: bool = False
) -> tuple[Draft, Part]:
    """Call `part` by `name`. No character can hold one that `is_new`, so its key is forgotten."""
    name = tidy(name)
    if not name or name == draft.name_of(part):
        return draft, part
    if part.kind is kinds.OPTION:
        return _rename_option(draft, part, name, is_new), part
    if part.kind is kinds.ENTRY:
        draft = followed(draft, part.place, name, name)
    if part.kind.named_by:
        return draft.put((*part.place, part.kind.named_by), name), part
    if not is_the_books(base, part):
        draft, part = _with_key(draft, part, free_key(draft, base, part, name), is_new)
    return labelled(draft, part, name), part


def rekey(draft: Draft, base: BaseGame, part: Part, wanted: str) -> tuple[Draft, Part]:
    """Change what formulas call `part`, and keep what players call it."""
    if not key_from(wanted) or is_the_books(base, part):
        return draft, part
    name = draft.name_of(part)
    draft, part = _with_key(draft, part, free_key(draft, base, part, wanted), is_new=False)
    return labelled(draft, part, name), part


def labelled(draft: Draft, part: Part, name: str) -> Draft:
    """Have players call `part` by `name`. It needs no label if its key says as much."""
    key = draft.key_of(part)
    is_plain = name == label_of(key.strip("_") or key)
    return draft.put((*part.place, kinds.LABEL.key), None if is_plain else name)


def free_number_key(name: str, taken: Collection[str]) -> str:
    """A key for a number of a choice's options."""
    settings = [kinds.OPTION.named_by, *(each.key for each in kinds.OPTION.settings)]
    return _first_free(key_from(name) or "number", {*_MEANINGFUL, *settings, *map(folded, taken)})


def numbers_of_options(draft: Draft, choice: Part) -> list[str]:
    keys = (key for option in draft.parts(choice) for key in own_numbers(draft, option))
    return list({folded(key): key for key in keys}.values())


def rename_own_number(draft: Draft, choice: Part, old: str, name: str) -> Draft:
    """Rename a number in every option of `choice` that has it."""
    others = [key for key in numbers_of_options(draft, choice) if folded(key) != folded(old)]
    key = free_number_key(name, others)
    text = followed(draft, (*choice.place, folded(old)), key, key).text
    for option in draft.parts(choice):
        text = text_edits.rename_key(text, (*option.place, old), key)
    return Draft(text)


def in_quotes(name: str) -> str:
    """An option's name as a formula writes it. Names are compared whatever their quotes' shape."""
    if '"' not in name:
        return f'"{name}"'
    straight = name.replace("“", '"').replace("”", '"')
    return f"“{straight}”"


def _first_free(wanted: str, taken: Collection[str]) -> str:
    key, number = wanted, 1
    while folded(key) in taken:
        number += 1
        key = f"{wanted}_{number}"
    return key


def _taken_keys(draft: Draft, base: BaseGame, part: Part) -> list[str]:
    taken = [*base.values, *base.budgets]
    if part.kind in (*STORED, *FIGURES, kinds.ASK):
        # Its key would be taken for the group's, wherever a formula adds that up.
        taken += [str(x.target[-1]) for x in mentions_in(draft) if x.target[0] == GROUPS]
    if part.owner:
        taken += _A_ROWS_OWN
    if part.kind is kinds.TABLE:
        taken += FUNCTIONS
    for other in draft.every_part:
        if other.has_key and other.place != part.place and _could_be_confused(part, other):
            taken.append(str(other.place[-1]))
            if other.owner == part.owner:
                taken += map(str, draft.items((*other.place, kinds.FORMERLY.key)))
    return list(map(folded, taken))


def _could_be_confused(part: Part, other: Part) -> bool:
    if part.place[:-1] == other.place[:-1]:
        return True
    if part.owner and other.owner and part.owner != other.owner:
        return False
    if part.kind is kinds.ASK and other.kind is kinds.ASK:
        return False
    apart = (kinds.TABLE, kinds.BUDGET, kinds.ARRAY, kinds.REST)
    return part.kind not in apart and other.kind not in apart


def _with_key(draft: Draft, part: Part, key: str, is_new: bool) -> tuple[Draft, Part]:
    old = draft.key_of(part)
    if folded(old) == folded(key):
        return draft, part
    text = followed(draft, part.place, key, key).text
    renamed = Draft(text_edits.rename_key(text, part.place, key))
    part = Part(part.kind, (*part.place[:-1], folded(key)))
    return renamed if is_new else _remembering(renamed, part, old), part


def _rename_option(draft: Draft, option: Part, name: str, is_new: bool) -> Draft:
    old = draft.key_of(option)
    others = [x for x in draft.parts(draft.outer_of(option)) if x != option]
    if folded(name) in (folded(draft.key_of(other)) for other in others):
        # That is a mistake for now. Formulas that were following it would be the other's for good.
        name = f"{name} 2"
    draft = followed(draft, option.place, name, in_quotes(name))
    draft = draft.put((*option.place, "name"), name)
    return draft if is_new or folded(old) == folded(name) else _remembering(draft, option, old)


def _remembering(draft: Draft, part: Part, old: str) -> Draft:
    if not part.kind.is_held or not old:
        return draft
    place, now = (*part.place, kinds.FORMERLY.key), folded(draft.key_of(part))
    earlier = [each for each in draft.items(place) if folded(str(each)) not in (now, folded(old))]
    return draft.put(place, [*earlier, old])


def followed(
    draft: Draft, target: Place, name: str, in_formulas: str, as_in: Draft | None = None
) -> Draft:
    """`draft` with `name` wherever it names `target`, or did in the draft `as_in`."""
    mentions = [each for each in mentions_in(as_in or draft) if each.target == target]
    spans = defaultdict(list)
    for mention in mentions:
        if mention.span:
            spans[mention.place].append((*mention.span, in_formulas))
        elif not mention.is_key:
            draft = draft.put(mention.place, name)
    for place, changes in spans.items():
        draft = draft.put(place, with_spans_replaced(draft.words(place), *changes))
    for mention in mentions:
        if mention.is_key:
            draft = Draft(text_edits.rename_key(draft.text, mention.place, name))
    return draft
