"""The Skills chosen at creation, and the book's list to choose them from."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.parts import creation_budget
from herofolio_forms.games.adventurers.skill_fields import skill_fields, skill_name, skill_offers
from herofolio_forms.kit.basics import Pressable, button, label, set_tip, set_words
from herofolio_forms.kit.choices import flag
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, card, column, fill, row, stack
from herofolio_forms.kit.picker import picker
from herofolio_forms.kit.rows import Rows
from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers import book
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import Method
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.model import Skill
from herofolio_rules.games.adventurers.skills import CONNECTIONS, SKILLS, BookSkill, book_skill

# For a Skill whose Basic effect is too long for its card.
_IN_BRIEF = {CONNECTIONS: "Get information, or a few Coins, from people you know."}
_LONGEST_LIST = 600


def skills_section(form: HeroForm) -> QWidget:
    rows = skill_rows(form, "None yet. Choose one below, or add one from your own setting.")
    return stack(
        card(
            "Your Skills",
            live_label(form, lambda: _prices(form.character.method)),
            rows,
            live_label(form, lambda: _bought_since(form)),
            aside=creation_budget(form, "skill_picks"),
        ),
        folded_away(
            form,
            "The book's Skills",
            (),
            lambda inner: _skill_cards(inner, rows.add),
            opened=not form.character.skills,
        ),
    )


def skill_rows(form: HeroForm, empty: str = "") -> Rows[Hero, Details]:
    """List the Skills at creation of the hero, or of the Minion at the form's place."""
    adders = (
        picker("Choose a Skill", lambda: skill_offers(rows.add)),
        button("Add your own", lambda: rows.add(Skill()), "pencil-simple", "quiet"),
    )
    rows: Rows[Hero, Details] = Rows(
        form,
        "skills",
        "Skill",
        _skill_row,
        empty=empty,
        category=categories.SKILLS,
        adders=adders,
        words=lambda skill: f"{skill.name} {skill.focus}",
        page_size=6,
    )
    return rows


def _prices(method: Method) -> str:
    if method is Method.POINT_BUY:
        basic, advanced = book.skill_cost(advanced=False), book.skill_cost(advanced=True)
        return f"A Basic Skill costs {basic} Exp. An Advanced one costs {advanced} in all."
    return "A Basic Skill takes one pick. An Advanced one includes it, and takes two."


def _bought_since(form: HeroForm) -> str:
    skills = form.evaluation.details.development.skills
    titles = ", ".join(skill.title for skill in skills if not skill.from_creation)
    return f"Bought since, under Advancement: {titles[:_LONGEST_LIST]}" if titles else ""


def _skill_row(form: HeroForm) -> QWidget:
    advanced = flag(form, "advanced", "Advanced", "It includes the Basic Skill.")
    return column(row((skill_name(form), 1), advanced), skill_fields(form), gap=6)


def _skill_cards(form: HeroForm, take: Callable[[Skill], object]) -> QWidget:
    cards = (_SkillCard(form, skill, take).widget for skill in SKILLS)
    return Grid(*cards, columns=4, least=10.5)


class _SkillCard:
    """Takes one of the book's Skills. A second click gives it back, unless it has a focus."""

    def __init__(self, form: HeroForm, skill: BookSkill, take: Callable[[Skill], object]) -> None:
        self._form, self._skill, self._take = form, skill, take
        self.widget = Pressable(f"Take {skill.name}", self._press, "option")
        self.widget.setCheckable(True)
        self._name = label("", "heading")
        words = column(self._name, label(_IN_BRIEF.get(skill, skill.basic), "small"), None, gap=2)
        fill(self.widget.content, words, margins=(12, 10))
        set_tip(self.widget, f"Basic: {skill.basic}\nAdvanced: {skill.advanced}")
        form.watch(self._refresh)

    def _positions(self) -> list[int]:
        """Where this Skill is among the hero's."""
        rows = enumerate(self._form.character.skills)
        return [index for index, skill in rows if book_skill(skill.name) is self._skill]

    def _press(self) -> None:
        positions = self._positions()
        if self._skill.focus or not positions:
            self._take(Skill(name=self._skill.name))
        else:
            self._form.edit(lambda hero: edits.remove(hero, f"skills.{positions[-1]}"), "skills")

    def _refresh(self) -> None:
        is_taken = bool(self._positions())
        self.widget.setChecked(is_taken)
        set_words(self._name, self._skill.name, "check-circle-fill" if is_taken else "")
