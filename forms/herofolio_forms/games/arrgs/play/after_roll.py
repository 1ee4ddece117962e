"""What the dice tray asks after a check: whether it failed, and which Role a new rank is for."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import Elided, Pressable, label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.play.rolls import action_button
from herofolio_rules.games.arrgs.book import Role, Skill
from herofolio_rules.games.arrgs.creation.levels import effect_of_improving
from herofolio_rules.games.arrgs.details import SkillRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.play import growth
from herofolio_rules.text.wording import numeral

_LONGEST_TITLE = 60


def after_roll(form: ArrgsForm) -> QWidget:
    """Make the two questions, each of which shows only while it is open."""
    return column(
        when(form, lambda: form.character.play.last_skill, _failure_button),
        when(form, partial(_skill_with_new_rank, form), _credit_question),
    )


def _failure_button(form: ArrgsForm) -> QWidget:
    def progress() -> str:
        skill = form.character.play.last_skill
        return form.evaluation.details.skills[skill].progress if skill else ""

    record = action_button(form, "It failed", _fail_last_check, "x-circle")
    return row(record, (live_label(form, progress), 1))


def _fail_last_check(character: ArrgsCharacter) -> ArrgsCharacter:
    skill = character.play.last_skill
    return growth.record_failure(character, skill) if skill else character


def _skill_with_new_rank(form: ArrgsForm) -> SkillRow | None:
    return next((skill for skill in form.evaluation.details.skills.values() if skill.earned), None)


def _credit_question(form: ArrgsForm) -> QWidget:
    # The choices tell of the Roles' progress, so they are made anew when that changes too.
    return built_from(
        form,
        lambda: (_skill_with_new_rank(form), form.evaluation.details.roles),
        lambda inner, _: _credit_choices(inner),
    )


def _credit_choices(form: ArrgsForm) -> QWidget:
    earned = _skill_with_new_rank(form)
    if earned is None:
        return QWidget()
    question = f"{earned.skill} has earned rank {numeral(earned.rank + 1)}. Credit it to:"
    parts: list[QWidget] = [label(question, "heading")]
    if not form.evaluation.details.primary:
        warning = "The first Role to gain a level is your Primary Role for good."
        parts.append(label(warning, "small"))
    parts += [_credit_button(form, earned.skill, role) for role in (*earned.roles, None)]
    return column(*parts, gap=4)


def _credit_button(form: ArrgsForm, skill: Skill, role: Role | None) -> QWidget:
    if role is None:
        title, effect = "No Role", "Rank only"
    else:
        title = form.character.title_of(role)[:_LONGEST_TITLE]
        effect = effect_of_improving(form.character, skill, role).summary
    improve = partial(growth.improve, skill=skill, role=role)
    widget = Pressable(f"Credit it to {title}", lambda: form.edit(improve), "roll")
    words = column(Elided(title, "heading"), label(effect, "small"), gap=0)
    fill(widget.content, words, margins=(12, 6))
    return widget
