"""A tile for each Role: its level, and how near it is to the next."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import Elided, label, set_tip
from herofolio_forms.kit.figures import badge
from herofolio_forms.kit.layout import Grid, column, row
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.theme import restyle
from herofolio_rules.games.arrgs.book import Role
from herofolio_rules.games.arrgs.details import RoleRow
from herofolio_rules.text.wording import listed

# What a tile says while its Role has no Skills.
_NO_SKILLS_YET = {
    Role.EXPERT: "Its ten Skills are still to be chosen.",
    Role.RACE: "Its Skills are chosen with the race.",
}


def role_tiles(form: ArrgsForm) -> QWidget:
    """Show the four Roles, in Build and in Play."""
    return Grid(*(_RoleTile(form, role).widget for role in Role), columns=2, least=17)


class _RoleTile:
    def __init__(self, form: ArrgsForm, role: Role) -> None:
        self._title = Elided("", "heading")
        self._primary = label("Primary", "caption", wrap=False)
        self._pips = label("", "mark", wrap=False)
        self._progress = label("", "caption")
        self._skills = label("", "small")
        self.widget = column(
            row((self._title, 1), self._primary, badge(form, f"level:{role}", "Level")),
            row(self._pips, (self._progress, 1)),
            self._skills,
            None,
            gap=2,
            margins=(12, 8),
            look="tile",
        )
        form.follow(lambda: form.evaluation.details.roles[role], self._show)

    def _show(self, role: RoleRow) -> None:
        self._title.setText(role.title)
        self._primary.setVisible(role.primary)
        restyle(self.widget, strong=role.primary)
        self._pips.setText(_pips(role))
        self._pips.setAccessibleName(role.progress)
        self._progress.setText(role.progress)
        improved = f"Improved for this level: {listed(role.improved)}" if role.improved else ""
        set_tip(self._pips, improved)
        self._skills.setText(_what_to_improve(role))


def _pips(role: RoleRow) -> str:
    """Return a hexagon for each Skill that the next level takes, filled for those improved."""
    if role.target is None:
        return glyph("crown-simple")
    improved = len(role.improved)
    return glyph("hexagon-fill") * improved + glyph("hexagon") * (role.target - improved)


def _what_to_improve(role: RoleRow) -> str:
    if not role.skills:
        return _NO_SKILLS_YET[role.role]
    if not role.still_to_improve:
        return ""
    return f"Improve: {', '.join(role.still_to_improve)}"
