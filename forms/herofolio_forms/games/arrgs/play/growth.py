"""Learning by failure: recording one, taking the rank that it earns, and the Roles' levels."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.parts import ArrgsForm, details
from herofolio_forms.games.arrgs.roles import role_tiles
from herofolio_forms.kit.basics import Elided, Pressable, label
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import card, column, fill, row, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.play.lists import line, searched
from herofolio_forms.play.rolls import action_button, each
from herofolio_rules.games.arrgs.book import Role, Skill
from herofolio_rules.games.arrgs.creation.roles import next_step
from herofolio_rules.games.arrgs.details import SkillRow
from herofolio_rules.games.arrgs.play import rolls
from herofolio_rules.text.wording import counted, numeral


def after_roll(form: ArrgsForm) -> QWidget:
    def earned() -> SkillRow | None:
        return next((now for now in details(form).skills.values() if now.earned), None)

    def failed(inner: ArrgsForm) -> QWidget:
        record = action_button(
            inner, "It failed", lambda c: rolls.fail(c, inner.get("play.last_skill")), "x-circle"
        )
        progress = live(inner, lambda: details(inner).skills[inner.get("play.last_skill")].progress)
        return row(record, (progress, 1))

    def credits(inner: ArrgsForm) -> QWidget:
        return each(
            inner, lambda: (earned(), details(inner).roles), lambda f, now: _credits(f, now[0])
        )

    return column(
        when(form, lambda: form.character.play.last_skill, failed), when(form, earned, credits)
    )


def _credits(form: ArrgsForm, now: SkillRow | None) -> QWidget:
    def choice(skill: Skill, role: Role | None) -> QWidget:
        title = form.character.title_of(role)[:60] if role else "No Role"
        outcome = next_step(form.character, skill, role).outcome if role else "Rank only"
        improve = partial(rolls.improve, skill=skill, role=role)
        widget = Pressable(f"Credit it to {title}", lambda: form.edit(improve), "roll")
        words = column(Elided(title, "heading"), label(outcome, "small"), gap=0)
        fill(widget.content, words, margins=(12, 6))
        return widget

    if now is None:
        return QWidget()
    question = label(
        f"{now.skill} has earned rank {numeral(now.rank + 1)}. Credit it to:", "heading"
    )
    first = "The first Role to gain a level is your Primary Role for good."
    warnings = [] if details(form).primary else [label(first, "small")]
    choices = [choice(now.skill, role) for role in (*now.roles, None)]
    return column(question, *warnings, *choices, gap=4)


def growth(form: ArrgsForm) -> QWidget:
    def offers() -> list[Offer]:
        rows = details(form).skills
        return [
            Offer(s, rows[s].progress, "", partial(form.edit, partial(rolls.fail, skill=s)))
            for s in sorted(rows)
        ]

    def owed() -> str:
        left = form.evaluation.budgets["level_options"].left
        return f"{counted(left, 'Option')} to choose, under Build." if left > 0 else ""

    options = searched(
        form,
        "Find an Option",
        lambda: form.character.options,
        lambda option: f"{option.name} {option.description}",
        lambda _, found: column(*(line(o, "", o.description) for o in found), gap=0),
        "None yet. The Lifepath and levels give them.",
    )
    return stack(
        card(
            "Roles",
            role_tiles(form),
            hint="Failures earn ranks, and ranks in different Skills earn a Role its levels.",
            aside=picker("Record a failure", offers, "x-circle"),
        ),
        card(
            "Options",
            live(form, owed, "caption"),
            options,
            starter_note(form, lambda: form.character.options),
        ),
    )
