"""The Qualities and Goodies of an Arium character that is finished by chance."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.games.arium import RULES
from herofolio_rules.games.arium import pack_categories as categories
from herofolio_rules.games.arium.book import (
    BAD_EFFECTS,
    GOOD_EFFECTS,
)
from herofolio_rules.games.arium.ideas import quality_names as ideas
from herofolio_rules.games.arium.ideas.quality_names import Idea
from herofolio_rules.games.arium.model import (
    AriumCharacter,
    Feature,
    Goody,
    Quality,
)
from herofolio_rules.ideas import inventing
from herofolio_rules.ideas.drafting import MOST_ADDED, Draft, names_of
from herofolio_rules.ideas.word_lists import word_list

_GOOD = ("Boon", "Feature")
_PACK_CATEGORIES: dict[str, PackCategory[Any]] = {
    "Boon": categories.BOONS,
    "Bane": categories.BANES,
    "Feature": categories.FEATURES,
    "Flaw": categories.FLAWS,
}
_FLAW_TABLES = {"asset": ["asset"], "object": ["object", "supernatural"], "combat": ["object"]}


class _Belonging(Model):
    """`category` is the table that its other Features come from."""

    name: str
    category: str
    feature: Idea


class _Calling(inventing.Calling):
    boons: tuple[Idea, ...]
    goodies: tuple[_Belonging, ...]


class _Words(Model):
    callings: tuple[_Calling, ...]
    goodies: tuple[_Belonging, ...]
    # Words that tell the category of a Goody that the player named.
    clues: dict[str, tuple[str, ...]]
    virtues: dict[str, tuple[str, ...]]
    failings: dict[str, tuple[str, ...]]
    sturdy: tuple[str, ...]
    slight: tuple[str, ...]
    marks: tuple[str, ...]


class QualityDraft(Draft[AriumCharacter]):
    def __init__(self, character: AriumCharacter, rng: Random, packs: Sequence[Pack]) -> None:
        super().__init__(RULES, character, rng, packs)
        self.words = word_list("arium", _Words)
        said = character.concept.who.split()[:100]
        self.calling = inventing.fitting_calling(
            rng, self.words.callings, character.attributes, (word.strip(".,") for word in said)
        )
        others = inventing.shuffled(rng, self.words.goodies)
        first, *rest = inventing.shuffled(rng, self.calling.goodies)
        self.belongings = [first, others.pop(), *rest, *others]
        self._begin("Boon")

    def qualities(self, kind: str) -> AriumCharacter:
        key, ranked = f"{kind.lower()}s", self.ranked()
        self._begin(kind)
        about = ranked[:2] if kind == "Boon" else ranked[-2:]
        # Most heroes are of this world.
        mundane = [t.category for t in ideas.tables(kind) if t.category != "supernatural"]
        categories = mundane if self.rng.random() < 0.7 else []
        first = self.rng.choice(self.calling.boons) if kind == "Boon" else None
        rows = list(getattr(self.character, key))
        rows = [self._completed(kind, row, categories, about, first) for row in rows]
        for _ in range(MOST_ADDED):
            if self._room > 0:
                rows.append(self._completed(kind, Quality(), categories, about, first))
        return edits.put(self.character, key, tuple(rows))

    def goodies(self) -> AriumCharacter:
        goodies, taken = list(self.character.goodies), names_of(self.character.goodies)
        owed = any(problem.rule == "goodies_under" for problem in self.evaluation.problems)
        # With no Features left to give it, an optional Goody has been given up.
        if owed or self.left("features"):
            goodies += [Goody()] * min(self.left("goodies"), MOST_ADDED)
        names = (b.name for b in self.belongings if folded(b.name) not in taken)
        room = self.left("features") - sum(not r.effects for g in goodies for r in g.features)
        for index, goody in enumerate(goodies):
            if goody.name.strip():
                continue
            affordable = room - sum(not g.features for g in goodies[index + 1 : MOST_ADDED])
            empty = index < MOST_ADDED and goody == Goody()
            if empty and (theirs := self._their_goody(goodies, affordable)):
                goodies[index], room = theirs, room - _cost(theirs.features)
            else:
                goodies[index] = edits.put(goody, "name", next(names, "A Keepsake"))
        return edits.put(self.character, "goodies", tuple(goodies))

    def on_goodies(self, kind: str) -> AriumCharacter:
        key, goodies = f"{kind.lower()}s", list(self.character.goodies)
        self._begin(kind)
        for index, goody in enumerate(goodies):
            rows = [self._for_goody(kind, goody, row) for row in getattr(goody, key)]
            goodies[index] = edits.put(goody, key, tuple(rows))
        own = [i for i, goody in enumerate(goodies) if not (goody.reward or goody.lost)]
        for _ in range(MOST_ADDED):
            if own and self._room > 0:
                order = own if kind == "Feature" else own[::-1]
                index = min(order, key=lambda i: len(getattr(goodies[i], key)))
                bare = sum(not getattr(goodies[i], key) for i in own if i != index)
                new = Feature() if kind == "Feature" else Quality()
                row = self._for_goody(kind, goodies[index], new, spare=bare)
                goodies[index] = edits.append(goodies[index], key, row)
        return edits.put(self.character, "goodies", tuple(goodies))

    def _their_goody(self, goodies: list[Goody], room: int) -> Goody | None:
        return self.theirs(categories.GOODIES, goodies, lambda goody: _cost(goody.features) <= room)

    def ranked(self) -> list[str]:
        return sorted(self.calling.best, key=lambda key: -self.evaluation[key])

    def _begin(self, kind: str) -> None:
        """Start on one kind of Quality, with what is left of its budget."""
        self._room = self.left(f"{kind.lower()}s")
        self._used = ideas.names_in_use(self.character)
        self._draws = 2 * MOST_ADDED

    def _for_goody(self, kind: str, goody: Goody, row: Quality, spare: int = 0) -> Quality:
        if row.name.strip() and row.effects:
            return row
        known = next((b for b in self.belongings if b.name == goody.name), None)
        said = folded(goody.name).replace(",", " ").split()
        clued = (key for key, clues in self.words.clues.items() if any(w in clues for w in said))
        category = known.category if known else next(clued, "object")
        categories = [category] if kind == "Feature" else _FLAW_TABLES[category]
        first = known.feature if known and kind == "Feature" else None
        free = not counts(goody, row)
        return self._completed(kind, row, categories, (), first, spare=spare, free=free)

    def _completed(
        self,
        kind: str,
        row: Quality,
        categories: Sequence[str],
        about: Sequence[str],
        first: Idea | None,
        *,
        spare: int = 0,
        free: bool = False,
    ) -> Quality:
        """`row` with a name, and with an Effect if there is room. `spare` is kept for others."""
        begun = bool(row.name.strip() or row.effects)
        if (row.name.strip() and row.effects) or not self._draws:
            return row
        self._draws -= 1
        room, side = self._room - spare, GOOD_EFFECTS if kind in _GOOD else BAD_EFFECTS
        category: PackCategory[Quality] = _PACK_CATEGORIES[kind]

        def fits(entry: Quality) -> bool:
            suits = 0 < entry.cost <= room and all(effect in side for effect in entry.effects)
            return suits and folded(entry.name) not in self._used

        if not begun and (theirs := self.theirs(category, (), fits)):
            name, effects = theirs.name, theirs.effects
        else:
            idea = first
            if begun or idea is None or folded(idea.name) in self._used:
                # A dear Effect on a row that the player began could leave the next one bare.
                idea = ideas.draw(
                    self.rng,
                    kind,
                    categories,
                    effects=row.effects,
                    room=1 if begun else room,
                    attributes=about,
                    used=self._used,
                )
            name, effects = idea.name, (idea.effect,)
        self._used.add(folded(name))
        if not row.effects and (free or self._room > 0 or kind not in _GOOD):
            row = edits.put(row, "effects", effects)
            self._room -= 0 if free else row.cost
        return row if row.name.strip() else edits.put(row, "name", name)


def counts(goody: Goody, row: Quality) -> bool:
    return not goody.reward or (isinstance(row, Feature) and row.bought)


def _cost(rows: Iterable[Quality]) -> int:
    return sum(row.cost for row in rows)
