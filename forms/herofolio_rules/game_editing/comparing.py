"""What differs between two texts of one game, in the workshop's words."""

from collections.abc import Iterator

from herofolio_rules.documents.differences import Difference
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import Draft, Part
from herofolio_rules.game_editing.offers import own_numbers, settings_of
from herofolio_rules.game_editing.settings import Holds
from herofolio_rules.game_editing.typed import as_typed
from herofolio_rules.text.wording import joined, shortened

_WITH_OWN_PAGES = {"id": "Id", "labels": "The book's numbers", "sheet": "The sheet"}
_LONGEST = 60


def differences(before: Draft, after: Draft) -> list[Difference]:
    """There is at least one, unless the texts are the same."""
    old, new = _by_name(before), _by_name(after)
    found = []
    for name, part in new.items():
        if name in old:
            changes = _changed_settings(before, old[name], after, part)
            found += [Difference(name, change) for change in changes]
        else:
            found.append(Difference(name, f"Added ({part.kind.noun.lower()})"))
    found += [Difference(name, "Removed") for name in old if name not in new]
    for key, title in _WITH_OWN_PAGES.items():
        if before.get((key,)) != after.get((key,)):
            found.append(Difference(title, "Changed"))
    if not found and before.text != after.text:
        found.append(Difference("The file", "Its order, its comments or its spacing"))
    return found


def _by_name(draft: Draft) -> dict[str, Part]:
    return {_full_name(draft, part): part for part in draft.every_part}


def _full_name(draft: Draft, part: Part) -> str:
    if part.kind is kinds.GAME:
        return "The game"
    outer = _full_name(draft, draft.outer_of(part)) if part.place[2:] else ""
    return joined(" › ", outer, shortened(draft.name_of(part), _LONGEST))


def _changed_settings(before: Draft, old: Part, after: Draft, new: Part) -> Iterator[str]:
    if before.name_of(old) != after.name_of(new):
        yield f"Name: {_words(before.name_of(old))} → {_words(after.name_of(new))}"
    for setting in settings_of(after, new):
        was, now = before.get((*old.place, *setting.keys)), after.get((*new.place, *setting.keys))
        if setting.holds is Holds.OWN_NUMBERS:
            was, now = (
                {key: draft.get((*part.place, key)) for key in own_numbers(draft, part)} or None
                for draft, part in ((before, old), (after, new))
            )
        if was != now:
            yield f"{setting.label}: {_words(was)} → {_words(now)}"


def _words(held: object) -> str:
    match held:
        case None:
            return "nothing"
        case bool():
            return "yes" if held else "no"
        case dict():
            words = ", ".join(f"{key} {_words(each)}" for key, each in held.items())
            return shortened(words, _LONGEST)
    return shortened(as_typed(Holds.LINE, held), _LONGEST)
