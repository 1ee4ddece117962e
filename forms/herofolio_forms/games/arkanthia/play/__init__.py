"""The Play view for Arkanthia."""

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.games.arkanthia.play.danger_page import danger_page
from herofolio_forms.games.arkanthia.play.rest_page import rest_page
from herofolio_forms.games.arkanthia.play.tests_page import tests_page
from herofolio_forms.play.statuses import Status
from herofolio_forms.play.view import GamePlay, page
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import pools
from herofolio_rules.text.wording import numeral

_ICONS = {pools.HP: "heart", pools.MP: "drop", pools.MR: "brain"}


def _status(form: ArkanthiaForm) -> list[Status]:
    character, evaluation = form.character, form.evaluation
    statuses = []
    for pool, icon in _ICONS.items():
        now, most = pool.now(character, evaluation), numeral(evaluation[pool.key])
        statuses.append(Status(f"{pool.abbreviation} {now} of {most}", icon))
    for state in pools.states(character, evaluation):
        statuses.append(Status(state, urgent=True))
    return statuses


PLAY: GamePlay[ArkanthiaCharacter, Details] = GamePlay(
    (
        page("Tests", "tree", tests_page),
        page("Danger", "sword", danger_page),
        page("Rest and grow", "moon-stars", rest_page),
    ),
    _status,
)
