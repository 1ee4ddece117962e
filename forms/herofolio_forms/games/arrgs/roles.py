"""The four Roles, the improvements that level them, and the scores that levels may raise."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.parts import ABILITY_CHOICES, SKILL_CHOICES
from herofolio_forms.games.arrgs.role_tiles import role_tiles
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, dropdown, some_of, switch
from herofolio_forms.kit.figures import figure, live_label
from herofolio_forms.kit.layout import card, column, row, stack
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import sized
from herofolio_rules.documents import edits
from herofolio_rules.games.arrgs.book import BONUS_LEVELS, EXPERT_SKILLS, Ability, Role, Skill
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.creation.levels import effect_of_improving
from herofolio_rules.games.arrgs.model import Improvement
from herofolio_rules.text.wording import listed


def roles_section(form: ArrgsForm) -> QWidget:
    improvements = Rows(
        form,
        "improvements",
        "improvement",
        _improvement_row,
        empty="None yet. In Play, a Skill that has failed often enough earns one.",
        adders=[picker("Add an improvement", partial(_improvement_offers, form))],
        words=partial(_searchable_words, form),
        order=lambda: range(len(form.character.improvements))[::-1],
        page_size=8,
        adders_first=True,
        reveals_added=lambda: False,
    )
    return stack(
        card(
            "Roles",
            role_tiles(form),
            hint="The first to gain a level is your Primary Role for good, and gives more Options.",
        ),
        card("Improvements", improvements, hint="Each is one more rank. The latest comes first."),
        card("The Expert's Skills", _expert_skills(form)),
        card(
            "At your table",
            _first_improvement_switch(form),
            _bonus_rule_switch(form),
            when(
                form,
                lambda: form.get("allow_ability_bonus") or form.get("ability_bonuses"),
                _ability_bonuses,
            ),
        ),
    )


def table_form(form: ArrgsForm) -> QWidget:
    """Make the form for what a party decides for all its members."""
    return card("Optional rules", _first_improvement_switch(form), _bonus_rule_switch(form))


def _first_improvement_switch(form: ArrgsForm) -> QWidget:
    hint = "A new character improves one Skill, and so begins at level 1 in a Role."
    return switch(form, "starts_improved", "Start with one improvement", hint)


def _bonus_rule_switch(form: ArrgsForm) -> QWidget:
    levels = listed([str(level) for level in BONUS_LEVELS])
    hint = f"An optional rule: +1 to one score at Primary levels {levels}."
    return switch(form, "allow_ability_bonus", "Levels raise ability scores", hint)


def _expert_skills(form: ArrgsForm) -> QWidget:
    def chosen() -> str:
        count = len(form.character.skills_of(Role.EXPERT))
        return (
            f"An Expert chooses any {EXPERT_SKILLS}, once: now, or when a rank is first credited "
            f"to that Role. You have chosen {count}."
        )

    return column(live_label(form, chosen), some_of(form, "expert_skills", SKILL_CHOICES))


def _searchable_words(form: ArrgsForm, improvement: Improvement) -> str:
    role = form.character.title_of(improvement.role) if improvement.role else ""
    return f"{improvement.skill} {role}"


def _improvement_offers(form: ArrgsForm) -> list[Offer]:
    """Offer each Skill for each Role that has it, and for none."""
    offers = []
    for skill in sorted(Skill):
        now = form.evaluation.details.skills[skill]
        for role in (*now.roles, None):
            title = f"{skill} for {form.character.title_of(role) if role else 'no Role'}"
            improve = partial(changes.improve, skill=skill, role=role)
            choose = partial(form.edit, improve, "improvements")
            effect = effect_of_improving(form.character, skill, role).summary
            offers.append(Offer(title, effect, f"Rank {now.rank} now", choose))
    return offers


def _improvement_row(form: ArrgsForm) -> QWidget:
    def role_choices() -> list[Option]:
        titles = [Option(role, form.character.title_of(role)) for role in Role]
        return [*titles, Option(None, "No Role")]

    place = label(str(form.index + 1), "caption", wrap=False)
    sized(place, least_width=1.5)
    return row(
        place,
        (dropdown(form, "skill", "Skill improved", SKILL_CHOICES, bare=True), 5),
        (dropdown(form, "role", "Credited to", role_choices, bare=True), 4),
        (live_label(form, lambda: form.evaluation.details.effects[form.index].summary), 4),
    )


def _ability_bonuses(form: ArrgsForm) -> QWidget:
    adders = [
        button(ability.label, partial(_add_bonus, form, ability), "plus", "quiet")
        for ability in Ability
    ]
    return column(
        figure(form, "ability_bonuses_earned"),
        Rows(
            form,
            "ability_bonuses",
            "bonus",
            _bonus_row,
            adders=adders,
            adders_first=True,
            page_size=7,
            reveals_added=lambda: False,
        ),
    )


def _add_bonus(form: ArrgsForm, ability: Ability) -> None:
    key = "ability_bonuses"
    form.edit(lambda character: edits.append(character, key, ability), key)


def _bonus_row(form: ArrgsForm) -> QWidget:
    name = f"Bonus {form.index + 1}"
    choice = dropdown(form, "", name, ABILITY_CHOICES, bare=True)
    return row(label(name, "caption", wrap=False), (choice, 1))
