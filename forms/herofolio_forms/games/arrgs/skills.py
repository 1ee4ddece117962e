"""The nineteen Skills: their ranks, and the failures that earn the next."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import Elided, label, set_tip
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.drawer import drawer
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import column, row, stack
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.games.arrgs.book import ABILITY_OF, RULED_ABILITIES, Ability, Role, Skill
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.creation.levels import effect_of_improving
from herofolio_rules.text.wording import joined, signed

_RANK_WIDTH = 3.2
_LONGEST_EXPERTISE = 200


def skills_section(form: ArrgsForm) -> QWidget:
    return stack(*(_ability_card(form, ability) for ability in Ability))


def _ability_card(form: ArrgsForm, ability: Ability) -> QWidget:
    lines = [_skill_row(form, skill) for skill in Skill if ABILITY_OF[skill] is ability]
    rank = label("Rank", "caption", wrap=False)
    rank.setAlignment(Qt.AlignmentFlag.AlignCenter)
    sized(rank, width=_RANK_WIDTH)
    check = live_label(
        form, lambda: f"Checks {signed(form.evaluation[f'check:{ability}'])}", "muted"
    )
    heads = row(
        label(f"{ability.label} Skills", "heading", wrap=False),
        (check, 1),
        label("Ranks given", "caption", wrap=False),
        rank,
        gap=12,
        margins=(0, 0, 0, GAP),
    )
    return column(heads, *lines, gap=0, margins=(2 * GAP, 2 * GAP, 2 * GAP, GAP), look="card")


def _skill_row(form: ArrgsForm, skill: Skill) -> QWidget:
    key = f"skills.{skill}"
    aside, rank = Elided("", "small"), badge(form, f"rank:{skill}")
    sized(rank, least_width=_RANK_WIDTH)
    name = column(None, label(skill.value, "heading"), aside, None, gap=0)

    def show_aside(words: str) -> None:
        aside.setText(words)
        aside.setVisible(bool(words))

    form.follow(partial(_describe_skill, form, skill), show_aside)
    line = drawer(
        form,
        f"More about {skill}",
        (f"{key}.failures", f"{key}.expertise", f"{key}.ability"),
        partial(_skill_details, skill),
        (name, 1),
        number(form, f"{key}.granted", f"{skill} ranks from elsewhere", least=0, bare=True),
        row(rank, margins=(GAP, 0, 0, 0)),
    )
    return column(line, margins=(0, 4), look="row")


def _describe_skill(form: ArrgsForm, skill: Skill) -> str:
    """Say what is unusual about a Skill: another ability, an Expertise, or failures."""
    now, expertise = form.evaluation.details.skills[skill], form.character.skills[skill].expertise
    ability = "" if now.ability is ABILITY_OF[skill] else f"{now.ability.label} {signed(now.check)}"
    failures = now.progress if now.failures else ""
    return joined(" · ", ability, expertise[:_LONGEST_EXPERTISE], failures)


def _failures_row(form: ArrgsForm, skill: Skill) -> QWidget:
    def needed() -> str:
        return f"{form.evaluation.details.skills[skill].failures_needed} earn the next rank."

    improve = picker("Improve", partial(_credit_offers, form, skill), "arrow-fat-up")
    improve.setAccessibleName(f"Improve {skill}")
    set_tip(improve, "Gain a rank, credit it to a Role, and start counting failures again.")
    form.follow(
        lambda: form.evaluation.details.skills[skill].earned,
        lambda earned: restyle(improve, look="primary" if earned else "quiet"),
    )
    count = number(form, f"skills.{skill}.failures", f"{skill} failures", least=0, bare=True)
    return row((column(label("Failures"), live_label(form, needed), gap=0), 1), count, improve)


def _skill_details(skill: Skill, form: ArrgsForm) -> QWidget:
    hint = "What you are best at within this Skill"
    return column(
        text(form, f"skills.{skill}.expertise", "Expertise", hint),
        _failures_row(form, skill),
        _ability_choice(form, skill),
    )


def _ability_choice(form: ArrgsForm, skill: Skill) -> QWidget:
    usual = ABILITY_OF[skill]
    # The usual one is stored as None, unless a file has spelled it out.
    usual_as_stored = usual if form.character.skills[skill].ability is usual else None
    choices = [
        Option(usual_as_stored if ability is usual else ability, ability.label)
        for ability in Ability
    ]
    why = "our ruling, as the book gives none" if skill in RULED_ABILITIES else "by the book"
    return one_of(form, f"skills.{skill}.ability", choices, f"Its ability ({usual.label}: {why})")


def _credit_offers(form: ArrgsForm, skill: Skill) -> list[Offer]:
    """Offer to improve a Skill for each Role that has it, and for none."""
    roles = form.evaluation.details.skills[skill].roles
    return [_credit_offer(form, skill, role) for role in (*roles, None)]


def _credit_offer(form: ArrgsForm, skill: Skill, role: Role | None) -> Offer:
    improve = partial(changes.improve, skill=skill, role=role)
    return Offer(
        f"Credit it to {form.character.title_of(role) if role else 'no Role'}",
        effect_of_improving(form.character, skill, role).summary,
        "Primary" if role and role is form.evaluation.details.primary else "",
        partial(form.edit, improve, f"skills.{skill}.failures"),
    )
