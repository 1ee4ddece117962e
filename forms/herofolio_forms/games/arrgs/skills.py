"""The nineteen Skills: their ranks, and the failures that earn the next."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.parts import ABILITIES, ArrgsForm, details
from herofolio_forms.kit.basics import Elided, label, set_tip
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.drawer import drawer
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import badge, live
from herofolio_forms.kit.layout import column, row, stack
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.games.arrgs.book import ABILITY_OF, RULED_ABILITIES, Ability, Role, Skill
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.creation.roles import next_step
from herofolio_rules.text.wording import signed

_RANK_WIDTH = 3.2


def skills(form: ArrgsForm) -> QWidget:
    return stack(*(_group(form, ability) for ability in Ability))


def _group(form: ArrgsForm, ability: Ability) -> QWidget:
    lines = [_skill(form, skill) for skill in Skill if ABILITY_OF[skill] is ability]
    rank = label("Rank", "caption", wrap=False)
    rank.setAlignment(Qt.AlignmentFlag.AlignCenter)
    sized(rank, width=_RANK_WIDTH)
    check = live(form, lambda: f"Checks {signed(form.evaluation[f'check:{ability}'])}", "muted")
    heads = row(
        label(f"{ability.label} Skills", "heading", wrap=False),
        (check, 1),
        label("Ranks given", "caption", wrap=False),
        rank,
        gap=12,
        margins=(0, 0, 0, GAP),
    )
    return column(heads, *lines, gap=0, margins=(2 * GAP, 2 * GAP, 2 * GAP, GAP), look="card")


def _skill(form: ArrgsForm, skill: Skill) -> QWidget:
    key = f"skills.{skill}"
    aside, rank = Elided("", "small"), badge(form, f"rank:{skill}")
    sized(rank, least_width=_RANK_WIDTH)
    name = column(None, label(skill.value, "heading"), aside, None, gap=0)

    def show_aside(words: str) -> None:
        aside.setText(words)
        aside.setVisible(bool(words))

    form.follow(partial(_aside, form, skill), show_aside)
    line = drawer(
        form,
        f"More about {skill}",
        (f"{key}.failures", f"{key}.expertise", f"{key}.ability"),
        partial(_more, skill),
        (name, 1),
        number(form, f"{key}.granted", f"{skill} ranks from elsewhere", least=0, bare=True),
        row(rank, margins=(GAP, 0, 0, 0)),
    )
    return column(line, margins=(0, 4), look="row")


def _aside(form: ArrgsForm, skill: Skill) -> str:
    now, expertise = details(form).skills[skill], form.character.skills[skill].expertise
    moved = "" if now.ability is ABILITY_OF[skill] else f"{now.ability.label} {signed(now.check)}"
    return " · ".join(filter(None, (moved, expertise[:200], now.progress if now.failures else "")))


def _failures(form: ArrgsForm, skill: Skill) -> QWidget:
    def needed() -> str:
        return f"{details(form).skills[skill].failures_needed} earn the next rank."

    improve = picker("Improve", partial(_credits, form, skill), "arrow-fat-up")
    improve.setAccessibleName(f"Improve {skill}")
    set_tip(improve, "Gain a rank, credit it to a Role, and start counting failures again.")
    form.follow(
        lambda: details(form).skills[skill].earned,
        lambda earned: restyle(improve, look="primary" if earned else "quiet"),
    )
    count = number(form, f"skills.{skill}.failures", f"{skill} failures", least=0, bare=True)
    return row((column(label("Failures"), live(form, needed), gap=0), 1), count, improve)


def _more(skill: Skill, form: ArrgsForm) -> QWidget:
    key, usual = f"skills.{skill}", ABILITY_OF[skill]

    def ability(inner: ArrgsForm) -> QWidget:
        # The usual one is stored as None, unless a file has spelled it out.
        same = None if inner.get(f"{key}.ability") is not usual else usual
        choices = [Option(same, o.label) if o.value is usual else o for o in ABILITIES]
        why = "our ruling, as the book gives none" if skill in RULED_ABILITIES else "by the book"
        return one_of(inner, f"{key}.ability", choices, f"Its ability ({usual.label}: {why})")

    return column(
        text(form, f"{key}.expertise", "Expertise", "What you are best at within this Skill"),
        _failures(form, skill),
        ability(form),
    )


def _credits(form: ArrgsForm, skill: Skill) -> list[Offer]:
    def offer(role: Role | None) -> Offer:
        return Offer(
            f"Credit it to {form.character.title_of(role) if role else 'no Role'}",
            next_step(form.character, skill, role).outcome,
            "Primary" if role and role is details(form).primary else "",
            lambda: form.edit(
                lambda c: changes.improve(c, skill, role), f"skills.{skill}.failures"
            ),
        )

    return [offer(role) for role in (*details(form).skills[skill].roles, None)]
