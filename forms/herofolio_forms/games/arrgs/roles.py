"""The four Roles, the improvements that level them, and the scores that levels may raise."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.parts import ABILITIES, SKILLS, ArrgsForm, details
from herofolio_forms.kit.basics import Elided, button, label, set_tip
from herofolio_forms.kit.choices import Option, dropdown, some_of, switch
from herofolio_forms.kit.figures import badge, figure, live
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.parts import folded_away, when
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents import edits
from herofolio_rules.games.arrgs.book import BONUS_LEVELS, EXPERT_SKILLS, Role, Skill
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.details import RoleRow
from herofolio_rules.text.wording import listed

_NO_LIST = {
    Role.EXPERT: "Its ten Skills are still to be chosen.",
    Role.RACE: "Its Skills are chosen with the race.",
}


def roles(form: ArrgsForm) -> QWidget:
    def expert(inner: ArrgsForm) -> QWidget:
        def chosen() -> str:
            count = len(details(inner).roles[Role.EXPERT].skills)
            return f"An Expert chooses any {EXPERT_SKILLS}, once. You have chosen {count}."

        return column(live(inner, chosen), some_of(inner, "expert_skills", SKILLS))

    improvements = Rows(
        form,
        "improvements",
        "improvement",
        _improvement,
        empty="None yet. In Play, a Skill that has failed often enough earns one.",
        adders=[picker("Add an improvement", partial(_offers, form))],
        words=lambda step: (
            f"{step.skill} {form.character.title_of(step.role) if step.role else ''}"
        ),
        order=lambda: range(len(form.character.improvements))[::-1],
        page_size=8,
    )
    return stack(
        card(
            "Roles",
            role_tiles(form),
            folded_away(form, "Choose the Expert's Skills", ("expert_skills",), expert),
            hint="The first to gain a level is your Primary Role for good, and gives more Options.",
        ),
        card("Improvements", improvements, hint="The latest first."),
        card(
            "At your table",
            _rule(form),
            when(
                form,
                lambda: form.get("allow_ability_bonus") or form.get("ability_bonuses"),
                _bonuses,
            ),
        ),
    )


def table(form: ArrgsForm) -> QWidget:
    return card("Optional rule", _rule(form))


def _rule(form: ArrgsForm) -> QWidget:
    levels = listed([str(level) for level in BONUS_LEVELS])
    hint = f"An optional rule: +1 to one score at Primary levels {levels}."
    return switch(form, "allow_ability_bonus", "Levels raise ability scores", hint)


def role_tiles(form: ArrgsForm) -> QWidget:
    return Grid(*(_role(form, role) for role in Role), columns=2, least=17)


def _role(form: ArrgsForm, role: Role) -> QWidget:
    title, primary = Elided("", "heading"), label("Primary", "caption", wrap=False)
    pips, progress, skills = label("", "mark", wrap=False), label("", "caption"), label("", "small")
    tile = column(
        row((title, 1), primary, badge(form, f"level:{role}", "Level")),
        row(pips, (progress, 1)),
        skills,
        None,
        gap=2,
        margins=(12, 8),
        look="tile",
    )

    def show(now: RoleRow) -> None:
        title.setText(now.title)
        primary.setVisible(now.primary)
        restyle(tile, strong=now.primary)
        full = glyph("hexagon-fill") * len(now.improved)
        pips.setText(
            full.ljust(now.target, glyph("hexagon")) if now.target else glyph("crown-simple")
        )
        pips.setAccessibleName(now.progress)
        progress.setText(now.progress)
        set_tip(pips, f"Improved for this level: {listed(now.improved)}" if now.improved else "")
        counting = f"Improve: {', '.join(now.counting)}" if now.counting else ""
        skills.setText(counting if now.skills else _NO_LIST[role])

    form.follow(lambda: details(form).roles[role], show)
    return tile


def _offers(form: ArrgsForm) -> list[Offer]:
    def offer(skill: Skill, role: Role | None) -> Offer:
        return Offer(
            f"{skill} for {form.character.title_of(role) if role else 'no Role'}",
            f"Rank {details(form).skills[skill].rank} now",
            "",
            lambda: form.edit(lambda c: changes.improve(c, skill, role), "improvements"),
        )

    rows = details(form).skills
    return [offer(skill, role) for skill in sorted(rows) for role in (*rows[skill].roles, None)]


def _improvement(form: ArrgsForm) -> QWidget:
    def credits() -> list[Option]:
        titles = [Option(role, form.character.title_of(role)) for role in Role]
        return [*titles, Option(None, "No Role")]

    place = label(str(form.index + 1), "caption", wrap=False)
    sized(place, least_width=1.5)
    return row(
        place,
        (dropdown(form, "skill", "Skill improved", SKILLS, bare=True), 5),
        (dropdown(form, "role", "Credited to", credits, bare=True), 4),
        (live(form, lambda: details(form).steps[form.index].outcome), 4),
    )


def _bonuses(form: ArrgsForm) -> QWidget:
    def add(ability: object) -> None:
        form.edit(lambda c: edits.append(c, "ability_bonuses", ability), "ability_bonuses")

    def bonus(inner: ArrgsForm) -> QWidget:
        name = f"Bonus {inner.index + 1}"
        choice = dropdown(inner, "", name, ABILITIES, bare=True)
        return row(label(name, "caption", wrap=False), (choice, 1))

    adders = [button(o.label, partial(add, o.value), "plus", "quiet") for o in ABILITIES]
    return column(
        figure(form, "ability_bonuses_earned"),
        Rows(form, "ability_bonuses", "bonus", bonus, adders=adders, page_size=7),
    )
