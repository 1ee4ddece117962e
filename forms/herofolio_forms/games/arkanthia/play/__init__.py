"""The Play view for Arkanthia."""

from herofolio_forms.games.arkanthia.ability_rows import ArkanthiaForm
from herofolio_forms.games.arkanthia.play.danger import danger
from herofolio_forms.games.arkanthia.play.rest import rest
from herofolio_forms.games.arkanthia.play.tests import tests
from herofolio_forms.play.view import GamePlay, Status, page
from herofolio_rules.games.arkanthia.play import pools
from herofolio_rules.text.wording import numeral

_ICONS = {pools.HP: "heart", pools.MP: "drop", pools.MR: "brain"}


def _status(form: ArkanthiaForm) -> list[Status]:
    hero, figures = form.character, form.evaluation
    levels = [
        Status(f"{p.short.upper()} {p.now(hero, figures)} of {numeral(figures[p.key])}", icon)
        for p, icon in _ICONS.items()
    ]
    return levels + [Status(state, urgent=True) for state in pools.states(hero, figures)]


PLAY = GamePlay(
    (
        page("Tests", "tree", tests),
        page("Danger", "sword", danger),
        page("Rest and grow", "moon-stars", rest),
    ),
    _status,
)
