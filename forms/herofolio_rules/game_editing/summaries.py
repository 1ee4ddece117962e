"""A thing's settings in a few words, for a list of such things."""

from herofolio_rules.documents.labels import label_of
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import Draft, Part
from herofolio_rules.game_editing.offers import own_numbers
from herofolio_rules.game_editing.settings import Holds
from herofolio_rules.game_editing.typed import as_typed
from herofolio_rules.text.wording import joined


def summary(draft: Draft, part: Part) -> str:
    if part.kind not in (kinds.OPTION, kinds.ENTRY):
        formulas = (draft.words((*part.place, key)) for key in ("formula", "dice"))
        return joined(" · ", part.kind.noun, *formulas)
    own = [_own(key, draft.get((*part.place, key))) for key in own_numbers(draft, part)]
    adds = [_added(key, amount) for key, amount in draft.table((*part.place, "adds")).items()]
    when = draft.words((*part.place, "when"))
    told = joined(" · ", *own, *adds, f"when {when}" if when else "")
    return told or draft.words((*part.place, "about"))


def _own(key: str, held: object) -> str:
    if isinstance(held, bool):
        return label_of(key) if held else ""
    return f"{label_of(key)} {as_typed(Holds.LINE, held)}"


def _added(key: str, amount: object) -> str:
    words = as_typed(Holds.FORMULA, amount)
    return f"{label_of(key)} {words if words.startswith('-') else f'+{words}'}"
