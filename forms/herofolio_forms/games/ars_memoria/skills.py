"""The twelve skills."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.conditional import where_it_applies
from herofolio_forms.games.ars_memoria.options import POINTS, ArsForm
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import Option, dropdown
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.layout import card, column, row
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.theme import restyle
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import Degree, Stat
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Skill

_STATS = tuple(Option(stat, stat.label) for stat in Stat)
_DEGREES = tuple(Option(degree, degree.label) for degree in Degree)


def skills(form: ArsForm) -> QWidget:
    """Make the step that lists the skills."""

    def with_pack_skills() -> ArsMemoriaCharacter:
        offers = form.host.packs.offers(categories.SKILLS)
        offered = [skill for _, skill in offers if isinstance(skill, Skill)]
        return changes.take_skills(form.character, offered)

    fill_in = button(
        "Fill in from the packs",
        lambda: form.edit(lambda _: with_pack_skills(), "skills"),
        "list-plus",
        "quiet",
    )
    form.follow(lambda: with_pack_skills() != form.character, fill_in.setEnabled)
    form.follow(
        lambda: "quiet" if form.character.skills else "primary",
        lambda look: restyle(fill_in, look=look),
    )
    rows = Rows(
        form,
        "skills",
        "skill",
        _skill,
        new=Skill(),
        empty="The book names only Magic and Recuperation, so your table supplies the list.",
        category=categories.SKILLS,
    )
    hint = "Training costs the talent points that your GM asks for it."
    return card("Skills", rows, hint=hint, aside=fill_in)


def _skill(form: ArsForm) -> QWidget:
    def is_trained() -> bool:
        return bool(form.get("degree") is not Degree.NOVICE or form.get("cost"))

    top = row(
        (text(form, "name", "Skill's name", "Name this skill", bare=True), 4),
        (dropdown(form, "stat", "Stat", _STATS, bare=True, unset="Which stat?"), 3),
        (dropdown(form, "degree", "Degree", _DEGREES, bare=True), 2),
        gap=4,
    )
    return column(top, where_it_applies(form, is_trained, ("cost", "pays"), _training), gap=4)


def _training(form: ArsForm) -> QWidget:
    return row(
        (label("Points spent on training", "small"), 1),
        number(form, "cost", "Training cost", least=0, bare=True),
        (dropdown(form, "pays", "Paid in", POINTS, bare=True), 1),
        margins=(12, 0, 0, 0),
        look="branch",
    )
