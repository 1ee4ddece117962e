"""Making up Goodies, with their Features and Flaws."""

from collections.abc import Sequence

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.ideas.draft import AriumDraft
from herofolio_rules.games.arium.ideas.qualities import QualityWriter, Theme
from herofolio_rules.games.arium.model import AriumCharacter, Feature, Goody, Quality
from herofolio_rules.games.arium.pack_categories import GOODIES
from herofolio_rules.ideas.drafting import MOST_ADDED, names_of

# For each category of Features, the tables of Flaws that go with it.
_FLAW_CATEGORIES = {"asset": ["asset"], "object": ["object", "supernatural"], "combat": ["object"]}


def fill_goodies(draft: AriumDraft) -> AriumCharacter:
    """Add the Goodies that are owed, and name each that has no name."""
    goodies = list(draft.character.goodies)
    taken = names_of(goodies)
    names = (idea.name for idea in draft.goody_ideas if folded(idea.name) not in taken)
    owed = any(problem.rule == "goodies_under" for problem in draft.evaluation.problems)
    # With no Features left to give it, an optional Goody has been given up.
    if owed or draft.left("features"):
        goodies += [Goody()] * min(draft.left("goodies"), MOST_ADDED)
    # Each Feature that is waiting for an Effect will need one point of the budget.
    waiting = sum(not feature.effects for goody in goodies for feature in goody.features)
    room = draft.left("features") - waiting
    for index, goody in enumerate(goodies):
        if goody.name.strip():
            continue
        from_pack = None
        if index < MOST_ADDED and goody == Goody():
            reserved = sum(not later.features for later in goodies[index + 1 : MOST_ADDED])
            from_pack = _from_pack(draft, goodies, room - reserved)
        if from_pack:
            goodies[index] = from_pack
            room -= _cost_of_features(from_pack)
        else:
            goodies[index] = edits.put(goody, "name", next(names, "A Keepsake"))
    return edits.put(draft.character, "goodies", tuple(goodies))


def fill_features_or_flaws(draft: AriumDraft, kind: QualityKind) -> AriumCharacter:
    """Complete the Goodies' rows of this kind, and add more until the budget is spent."""
    writer = QualityWriter(draft, kind)
    goodies = [_complete_rows(draft, writer, kind, goody) for goody in draft.character.goodies]
    # Each new Quality goes to the Goody with the fewest: on a tie, a Flaw goes to the last.
    takers = [index for index, goody in enumerate(goodies) if not (goody.reward or goody.lost)]
    if kind is QualityKind.FLAW:
        takers.reverse()
    for _ in range(MOST_ADDED):
        if not takers or writer.room <= 0:
            break
        taker = min(takers, key=lambda index: len(goodies[index].qualities(kind)))
        others_without = sum(not goodies[i].qualities(kind) for i in takers if i != taker)
        empty = Feature() if kind is QualityKind.FEATURE else Quality()
        new = writer.complete(empty, _theme(draft, kind, goodies[taker]), reserved=others_without)
        goodies[taker] = edits.append(goodies[taker], kind.key, new)
    return edits.put(draft.character, "goodies", tuple(goodies))


def _from_pack(draft: AriumDraft, goodies: Sequence[Goody], room: int) -> Goody | None:
    return draft.take_players_entry(
        GOODIES, goodies, lambda goody: _cost_of_features(goody) <= room
    )


def _cost_of_features(goody: Goody) -> int:
    return sum(feature.cost for feature in goody.features)


def _complete_rows(
    draft: AriumDraft, writer: QualityWriter, kind: QualityKind, goody: Goody
) -> Goody:
    if all(quality.is_complete for quality in goody.qualities(kind)):
        return goody
    theme = _theme(draft, kind, goody)
    completed = tuple(
        writer.complete(quality, theme, budgeted=goody.is_budgeted(quality))
        for quality in goody.qualities(kind)
    )
    return edits.put(goody, kind.key, completed)


def _theme(draft: AriumDraft, kind: QualityKind, goody: Goody) -> Theme:
    ours = next((idea for idea in draft.goody_ideas if idea.name == goody.name), None)
    category = ours.category if ours else _guess_category(draft, goody.name)
    if kind is QualityKind.FLAW:
        return Theme([ours.flaw] if ours else [], _FLAW_CATEGORIES[category])
    return Theme(ours.features if ours else [], [category])


def _guess_category(draft: AriumDraft, name: str) -> str:
    """What sort of Goody the player's own name for it suggests."""
    words = folded(name).replace(",", " ").split()
    for category, clues in draft.words.clues.items():
        if any(word in clues for word in words):
            return category
    return "object"
