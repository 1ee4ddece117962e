"""Traits and techniques, whether a rank grants them or they are bought as talents."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.conditional import where_it_applies
from herofolio_forms.games.ars_memoria.options import POINTS, RESOURCES, ArsForm, path_options
from herofolio_forms.kit.basics import Elided, clipped, cut_short, label, set_tip
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import Option, dropdown, one_of, switch
from herofolio_forms.kit.drawer import row_drawer
from herofolio_forms.kit.fields import number, paragraph, text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, captioned, card, column, row, stack
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import (
    HEALTH_PER_RANK,
    HIGHEST_RANK,
    TalentKind,
    UseTime,
)
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import Grant, Talent
from herofolio_rules.games.ars_memoria.summaries import power_summary

_KINDS = (
    Option(TalentKind.TRAIT, "Trait", "Always at work. It can change the d20 or the d6."),
    Option(TalentKind.TECHNIQUE, "Technique", "Something that you do, often at a cost."),
)
_USES = (
    Option(UseTime.ACTION, "Action: your one act in a round"),
    Option(UseTime.PREFIX, "Prefix: just before your action"),
    Option(UseTime.SUFFIX, "Suffix: just after your action"),
    Option(UseTime.REACTION, "Reaction: in the opponents' round"),
)
_DETAILS = ("kind", "description", "use", "spends", "bonds", "d20", "d6", "raises_health")
_MOST_LISTED = 10
_LONGEST_DESCRIPTION = 120


def talents(form: ArsForm) -> QWidget:
    """Make the step that lists the talents, and what ranks have granted."""
    rows = Rows(
        form,
        "talents",
        "talent",
        _talent,
        new=Talent(),
        empty="None yet. A character can do without: ranks grant plenty for free.",
        category=categories.TALENTS,
        words=lambda talent: f"{talent.name} {categories.TALENTS.summary(talent)}",
        page_size=8,
    )
    return stack(
        card("Talents", rows, hint="Most cost one talent point."),
        when(form, lambda: _grants_reached(form), _grants_card),
    )


def _grants_reached(form: ArsForm) -> list[PowerRow]:
    return [each for each in form.evaluation.details.powers if isinstance(each.power, Grant)]


def _grants_card(form: ArsForm) -> QWidget:
    tiles = built_from(
        form,
        lambda: _grants_reached(form)[:_MOST_LISTED],
        lambda _, listed: Grid(*map(_grant_tile, listed), columns=2, least=16),
    )
    footnote = live_label(form, lambda: _footnote(_grants_reached(form)))
    hint = "To change one, open the details of its path."
    return card("Free with your ranks", tiles, footnote, hint=hint)


def _footnote(reached: list[PowerRow]) -> str:
    sentences = []
    if len(reached) > _MOST_LISTED:
        sentences.append(f"And {len(reached) - _MOST_LISTED} more, all in Play and on the sheet.")
    if any(each.power.starter for each in reached):
        sentences.append(f"† {STARTER}.")
    return " ".join(sentences)


def _grant_tile(owned: PowerRow) -> QWidget:
    name = f"{owned.power.name} †" if owned.power.starter else owned.power.name
    source = label(cut_short(owned.source, 9), "caption", wrap=False)
    top = row((Elided(name, "heading"), 1), source)
    does = label(clipped(owned.power.description, _LONGEST_DESCRIPTION), "small")
    facts = Elided(owned.summary, "caption")
    tile = column(top, facts, does, None, gap=0, margins=(12, 8), look="tile")
    set_tip(tile, owned.power.description)
    return tile


def grants(path_form: ArsForm) -> QWidget:
    """Make the list of what one path's ranks grant."""
    return Rows(path_form, "grants", "grant", partial(_grant, path_form), new=Grant(), page_size=6)


def _grant(path_form: ArsForm, form: ArsForm) -> QWidget:
    def describe() -> str:
        grant: Grant = form.get()
        words = f"Rank {grant.rank} · {power_summary(grant)}"
        return words if grant.rank <= path_form.get("rank") else f"{words} · not reached yet"

    return _power(form, "grant", describe, ("rank",), _granting_rank)


def _granting_rank(form: ArsForm) -> QWidget:
    return number(form, "rank", "Granted at rank", least=1, most=HIGHEST_RANK)


def _talent(form: ArsForm) -> QWidget:
    def describe() -> str:
        return clipped(categories.TALENTS.summary(form.get()), 2 * _LONGEST_DESCRIPTION)

    return _power(form, "talent", describe, ("path", "rank", "cost", "pays"), _path_and_price)


def _path_and_price(form: ArsForm) -> QWidget:
    cost = number(form, "cost", "Price", least=0, bare=True)
    pays = dropdown(form, "pays", "Paid in", POINTS, bare=True)
    return Grid(
        dropdown(form, "path", "Belongs to", lambda: path_options(form)),
        number(form, "rank", "Rank that it needs", least=0, most=HIGHEST_RANK),
        captioned("Price", row(cost, (pays, 1))),
        columns=2,
        least=16,
    )


def _power(
    form: ArsForm,
    noun: str,
    describe: Callable[[], str],
    source_keys: tuple[str, ...],
    source_fields: Callable[[ArsForm], QWidget],
) -> QWidget:
    """Make the row of a grant or a talent. They differ in the fields that say how it was got."""
    name = text(form, "name", f"{noun.title()}'s name", f"Name this {noun}", bare=True)
    return row_drawer(
        form,
        noun,
        (*_DETAILS, *source_keys),
        partial(_details, source_fields),
        name,
        live_label(form, describe),
        opened=not form.get("name"),
    )


def _details(source_fields: Callable[[ArsForm], QWidget], form: ArsForm) -> QWidget:
    def is_trait() -> bool:
        return form.get("kind") is TalentKind.TRAIT

    return column(
        Grid(
            one_of(form, "kind", _KINDS, "Kind"), _resource_amount(form, "bonds", "Bonds"), least=16
        ),
        where_it_applies(form, is_trait, ("d20", "d6", "raises_health"), _trait_effects),
        where_it_applies(form, lambda: not is_trait(), ("use", "spends"), _use),
        source_fields(form),
        paragraph(form, "description", "What it does", bare=True),
    )


def _trait_effects(form: ArsForm) -> QWidget:
    dice = Grid(
        number(form, "d20", "Adds to the d20 of a check"),
        number(form, "d6", "Adds to the d6 of magnitude"),
        least=12,
    )
    hint = f"It adds {HEALTH_PER_RANK} by itself, so don't count it under Defenses too."
    return column(dice, switch(form, "raises_health", "Raises Health", hint))


def _use(form: ArsForm) -> QWidget:
    return Grid(
        dropdown(form, "use", "Used as", _USES), _resource_amount(form, "spends", "Costs"), least=16
    )


def _resource_amount(form: ArsForm, key: str, caption: str) -> QWidget:
    amount = number(form, f"{key}.amount", f"{caption}: amount", least=0, bare=True)
    resource = dropdown(form, f"{key}.resource", f"{caption}: resource", RESOURCES, bare=True)
    return captioned(caption, row(amount, (resource, 1)))
