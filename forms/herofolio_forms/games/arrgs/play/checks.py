"""A d20 for each ability and each Skill."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.layout import Grid, card, stack
from herofolio_forms.kit.odds import Bar, chart
from herofolio_forms.play.lists import roll_tiles
from herofolio_forms.play.rolls import roll_button
from herofolio_rules.games.arrgs.book import Ability, Skill
from herofolio_rules.games.arrgs.play import checks, odds
from herofolio_rules.text.wording import signed

_CHARTED_FACES = (2, 5, 8, 11, 14, 17, 20)


def checks_page(form: ArrgsForm) -> QWidget:
    bars = [Bar(f"{face}+", odds.at_least(face), f"{face} or more") for face in _CHARTED_FACES]
    return stack(
        card(
            "Abilities, with their modifiers",
            Grid(*(_ability_tile(form, ability) for ability in Ability), least=10),
        ),
        card(
            "Skills, with their ranks",
            roll_tiles([_skill_tile(form, skill) for skill in sorted(Skill)]),
        ),
        card(
            "The bare d20",
            chart(form, "The chance of this number or more", lambda: bars),
            hint="The formula for a check isn't published, so your table adds up and judges it.",
        ),
    )


def _ability_tile(form: ArrgsForm, ability: Ability) -> QWidget:
    return roll_button(
        form,
        ability.label,
        lambda character, dice: checks.roll_ability(character, ability, dice),
        number=lambda: signed(form.evaluation[f"check:{ability}"]),
    )


def _skill_tile(form: ArrgsForm, skill: Skill) -> QWidget:
    def detail() -> str:
        now = form.evaluation.details.skills[skill]
        modifier = f"{now.ability.label} {signed(now.check)}"
        if not now.failures:
            return modifier
        return f"{modifier} · {now.failures}/{now.failures_needed} failed"

    return roll_button(
        form,
        skill.value,
        lambda character, dice: checks.roll_skill(character, skill, dice),
        number=lambda: form.evaluation.details.skills[skill].rank,
        detail=detail,
    )
