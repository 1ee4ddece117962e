"""Learning Skills and making them Advanced, a row at a time."""

from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.games.adventurers.book import SKILL_KINDS, AdvancementKind
from herofolio_rules.games.adventurers.creation import fixes
from herofolio_rules.games.adventurers.details import KnownSkill
from herofolio_rules.games.adventurers.model import (
    Advancement,
    AdventurersCharacter,
    Creature,
    Minion,
    Skill,
)
from herofolio_rules.games.adventurers.skills import (
    POWER,
    BookSkill,
    SkillIdentity,
    book_skill,
    skill_identity,
)
from herofolio_rules.text.wording import quoted, tidy

SkillRow = Skill | Advancement
# How alike, from 0 to 1, a focus must be to one of the book's to be taken for a slip.
_LIKE_A_SLIP = 0.8


@lru_cache(maxsize=2 * limits.LIST_ITEMS)
def describe_skill(row: SkillRow, field: str = "", advanced: bool = False) -> KnownSkill:
    """The Skill that a row names. One of the book's takes the book's spelling and effects."""
    book = book_skill(row.name)
    return KnownSkill(
        name=book.name if book else tidy(row.name),
        focus=_book_focus(book, row.focus) if book else tidy(row.focus),
        advanced=advanced,
        limitation=row.limitation.strip() if book is None or book is POWER else "",
        basic_effect=book.basic if book else row.basic_effect.strip(),
        advanced_effect=book.advanced if book else row.advanced_effect.strip(),
        book=book,
        field=field,
        from_creation=isinstance(row, Skill),
        starter=row.starter,
    )


def is_unfinished_skill(row: SkillRow) -> bool:
    """Whether the row is a Skill that lacks its name, or the focus that it needs."""
    if isinstance(row, Advancement) and row.kind not in SKILL_KINDS:
        return False
    if not row.name.strip():
        return True
    book = book_skill(row.name)
    return book is not None and bool(book.focus) and not row.focus.strip()


class SkillLearner:
    """Gathers the Skills of a hero or a Minion into `known`, and reports what is wrong."""

    def __init__(
        self, ledger: Ledger, who: AdventurersCharacter | Minion | Creature, prefix: str
    ) -> None:
        """`prefix` begins the path of each field of `who`."""
        self.known: dict[SkillIdentity, KnownSkill] = {}
        self._ledger, self._who, self._prefix = ledger, who, prefix
        self._focus_paths: dict[SkillIdentity, list[str]] = {}

    def learn(self, row: SkillRow, field: str, advanced: bool) -> KnownSkill:
        """Learn the Skill in the row at `field`, and return it."""
        skill, identity = describe_skill(row, field, advanced), skill_identity(row.name, row.focus)
        if not skill.name:
            removal = fixes.for_empty_row(row, field)
            self._ledger.todo(
                "unnamed", f"{field}.name", "A Skill is still to be chosen.", *removal
            )
            return skill
        self._check_focus(skill)
        if first := self.known.get(identity):
            message = f"{quoted(skill.title)} is taken more than once."
            if skill.book and skill.book.focus:
                message += " Taking it again needs another focus."
            fix = removing("Remove this one", field)
            self._ledger.error("repeated", f"{field}.name", message, fix)
            self.known[identity] = replace(first, advanced=first.advanced or advanced)
        else:
            self.known[identity] = skill
        return skill

    def advance(self, step: Advancement, field: str) -> KnownSkill:
        """Make Advanced the Skill that the advancement at `field` names, and return it."""
        identity = skill_identity(step.name, step.focus)
        removal = removing("Remove that advancement", field)
        basic = self.known.get(identity)
        if basic is None:
            # It counts all the same, so that it is on the sheet if the GM allows it.
            skill = self.learn(step, field, advanced=True)
            if skill.name:
                name = quoted(skill.title)
                self._ledger.error(
                    "no_basic_skill",
                    f"{field}.name",
                    f"{name} must be learned as a Basic Skill before it is Advanced.",
                    setting("Buy it as a Basic Skill", f"{field}.kind", AdvancementKind.SKILL),
                    removal,
                )
            return skill
        if basic.advanced:
            message = f"{quoted(basic.title)} is already Advanced."
            self._ledger.error("repeated", f"{field}.name", message, removal)
        effect = basic.advanced_effect or step.advanced_effect.strip()
        self.known[identity] = replace(basic, advanced=True, advanced_effect=effect)
        return basic

    def _check_focus(self, skill: KnownSkill) -> None:
        book, field = skill.book, f"{skill.field}.focus"
        if book is None or not book.focus:
            return
        if not skill.focus:
            self._ledger.todo("no_focus", field, f"{book.name} needs a focus: {book.focus}.")
        elif book.focuses and skill.focus not in book.focuses:
            message = f"{quoted(skill.focus)} isn't in the book's list for {book.name}: ask the GM."
            self._ledger.note("own_focus", field, message, *self._respellings(book, skill.focus))

    def _respellings(self, book: BookSkill, focus: str) -> list[Fix]:
        """A fix for a focus that is nearly one of the book's, such as Blade for Blades."""
        listed = {folded(each): each for each in book.focuses}
        close = get_close_matches(folded(focus), listed, n=1, cutoff=_LIKE_A_SLIP)
        if not close:
            return []
        meant = listed[close[0]]
        paths = self._paths_of_focus(skill_identity(book.name, focus))
        return [fixes.renaming(f"Make it {meant}", meant, paths)]

    def _paths_of_focus(self, identity: SkillIdentity) -> list[str]:
        """Where a Skill's focus is written: where it is learned, and where it is made Advanced."""
        if not self._focus_paths:
            lists: dict[str, tuple[SkillRow, ...]] = {
                "skills": self._who.skills,
                "advancements": self._who.advancements,
            }
            for key, rows in lists.items():
                for index, row in enumerate(rows):
                    paths = self._focus_paths.setdefault(skill_identity(row.name, row.focus), [])
                    paths.append(f"{self._prefix}{key}.{index}.focus")
        return self._focus_paths[identity]


def _book_focus(book: BookSkill, written: str) -> str:
    """The focus as the book spells it, or else as it is written. Most Skills have none."""
    if not book.focus:
        return ""
    wanted = folded(written)
    return next((focus for focus in book.focuses if focus.casefold() == wanted), tidy(written))
