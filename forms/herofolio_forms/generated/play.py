"""The Play view of a game file: its pools and rests, its rolls, and its reminders."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.generated.form_type import FileForm, standing
from herofolio_forms.generated.relabelling import relabelled
from herofolio_forms.kit.basics import clipped, label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import flag
from herofolio_forms.kit.figures import badge
from herofolio_forms.kit.layout import Grid, card, column, flow, stack
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.acting import action_card
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import large_button
from herofolio_forms.play.statuses import Status
from herofolio_forms.play.view import GamePlay, page
from herofolio_rules.documents.character import Character
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.grouping import on_show
from herofolio_rules.game_files.loading import LoadedGame, standing_of
from herofolio_rules.game_files.phrases import what_it_does
from herofolio_rules.game_files.play.actions import actions_of
from herofolio_rules.game_files.play.pools import (
    pools_in_use,
    rests_of,
    set_pool,
    take_rest,
)
from herofolio_rules.game_files.rewording import Rewording
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.play.combat import AnyCombat
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral

_MOST_STATUSES = 4
_MOST_SHOWN = 48


def generated_play(
    loaded: LoadedGame, combat: AnyCombat, base: GamePlay[Any, Any] | None
) -> GamePlay[Any, Any]:
    """A hack's page follows the pages of its `base`, if it has anything to put there."""
    game, program = loaded.game, loaded.program
    build = partial(_table, combat, loaded)
    if base is None:
        pages = (
            page("At the table", "dice-five", build),
            page("Numbers", "list-numbers", _numbers),
        )
        return GamePlay(pages if game.top.figures else pages[:1], partial(_statuses, None))
    has_page = program.pools or actions_of(program) or game.reminders
    own = [page(clipped(game.title, 24), "puzzle-piece", build)] if has_page else []
    pages_of_base = (relabelled(each, loaded) for each in base.pages)
    return replace(base, pages=(*pages_of_base, *own), status=partial(_statuses, base))


def _statuses(base: GamePlay[Any, Any] | None, form: FileForm) -> list[Status]:
    now, statuses = standing(form), []
    if base:
        reworded = Rewording(now.program).apply
        statuses = [replace(each, words=reworded(each.words)) for each in base.status(form)]
    for pool in pools_in_use(now)[:_MOST_STATUSES]:
        track = now.track(pool)
        is_spent = track.now >= track.size if pool.starts_empty else track.now <= 0
        words = f"{clipped(pool.label, 24)} {numeral(track.now)} of {numeral(track.size)}"
        statuses.append(Status(words, urgent=is_spent and track.size > 0))
    return statuses


def _table(combat: AnyCombat, loaded: LoadedGame, form: FileForm) -> QWidget:
    game, cards = loaded.game, []
    if loaded.program.pools:
        cards.append(built_from(form, lambda: pools_in_use(standing(form)), _gauges))
        cards.append(built_from(form, lambda: _rest_keys(form), _rests))
    if actions := actions_of(loaded.program):
        cards.append(action_card(form, combat, actions, title="Roll"))
    for kind, things in ((_ticks, game.top.ticks), (_reminders, game.reminders)):
        if things:
            cards.append(built_from(form, partial(_in_use, form, things), kind))
    return stack(*cards)


def _in_use(form: FileForm, things: Sequence[parts.Thing]) -> list[parts.Thing]:
    return list(filter(standing(form).in_use, things))[:_MOST_SHOWN]


def _standing_for(form: FileForm, character: Character) -> Standing:
    return standing_of(character, form.document.rules.evaluate(character))


def _gauges(form: FileForm, pools: list[parts.Figure]) -> QWidget:
    return Grid(*(_gauge(form, pool) for pool in pools[:_MOST_SHOWN]), least=15)


def _gauge(form: FileForm, pool: parts.Figure) -> QWidget:
    return gauge(
        form,
        pool.label,
        lambda: standing(form).track(pool).now,
        lambda character, now: set_pool(_standing_for(form, character), pool, now),
        most=lambda: standing(form).track(pool).size,
        note=lambda: pool.about,
        least=None if pool.pool and pool.pool.min else 0,
    )


def _rest_keys(form: FileForm) -> list[str]:
    return [rest.key for rest in rests_of(standing(form))]


def _rests(form: FileForm, _: list[str]) -> QWidget:
    buttons = []
    for rest in rests_of(standing(form))[:_MOST_SHOWN]:
        press = partial(form.roll, partial(_rested, form, rest))
        buttons.append(large_button(form, clipped(rest.label, 30), press, "bed", hint=rest.about))
    return flow(*buttons, gap=GAP)


def _rested(form: FileForm, rest: parts.Rest, character: Character, dice: Dice) -> Character:
    return take_rest(_standing_for(form, character), rest, dice)


def _ticks(form: FileForm, things: list[parts.Thing]) -> QWidget:
    """A tick is often a state that comes and goes, such as being wanted."""
    ticks = [each for each in things if isinstance(each, parts.Tick)]
    now = standing(form)
    chips = [flag(form, x.path(), clipped(x.label, 30), what_it_does(now, x)) for x in ticks]
    return card("As things stand", flow(*chips)) if chips else column()


def _reminders(form: FileForm, reminders: list[parts.Thing]) -> QWidget:
    rules = [column(label(each.label, "caption"), label(each.about), gap=0) for each in reminders]
    return card("Remember", *rules) if rules else column()


def _numbers(form: FileForm) -> QWidget:
    figures = [each for each in on_show(standing(form).program) if isinstance(each, parts.Figure)]
    return built_from(form, lambda: list(filter(standing(form).in_use, figures)), _badges)


def _badges(form: FileForm, figures: list[parts.Figure]) -> QWidget:
    badges = [badge(form, each.key, clipped(each.label, 22)) for each in figures]
    return card("Numbers", Grid(*badges, least=12), hint="Point at one to see how it comes about.")
