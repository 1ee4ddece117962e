"""Health and defenses, and the resources that bonds hold."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import RESOURCES, ArsForm
from herofolio_forms.kit.choices import dropdown
from herofolio_forms.kit.fields import counter, number, text
from herofolio_forms.kit.figures import figure, score
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.odds import next_point
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.ars_memoria.book import HEALTH_PER_RANK, SUGGESTED_EVASION, Resource
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import Bond
from herofolio_rules.games.ars_memoria.play import odds
from herofolio_rules.text.wording import joined

_DEFENSES = {
    "evasion": "An attack's d20 has to reach it.",
    "armor": "A d6 at or under it does half damage.",
    "subtlety": "Adds to evasion while you are obscured.",
}


def defenses(form: ArsForm) -> QWidget:
    """Make the step for Health, evasion, armor and subtlety."""
    ranks = counter(
        form,
        "health_ranks",
        "Other ranks that raise Health",
        f"Each adds {HEALTH_PER_RANK}. A trait that is marked “Raises Health” is counted already.",
    )
    scores = [score(form, key, key.title(), hint, value=key) for key, hint in _DEFENSES.items()]
    return stack(
        card(
            "Against attacks",
            Grid(*scores, least=9.5),
            column(
                next_point(form, "evasion", "a plain attack hits you", odds.reaching),
                next_point(form, "armor", "a hit glances off you", odds.glancing),
                gap=2,
            ),
            hint="The book gives no formula for these, so enter what your GM says. Until then, "
            f"our suggestion for evasion is {SUGGESTED_EVASION} + Dexterity.",
        ),
        card("Health", figure(form, "health", strong=True), ranks),
    )


def bonds(form: ArsForm) -> QWidget:
    """Make the step that lists the bonds held, and what they leave of each resource."""

    def hold(owned: PowerRow) -> None:
        form.edit(lambda character: changes.bond(character, owned.power), "bonds")

    def offers() -> list[Offer]:
        return [
            Offer(
                each.power.name,
                joined(" · ", each.summary, each.power.description),
                each.source,
                partial(hold, each),
            )
            for each in form.evaluation.details.powers
            if each.power.bonds.amount and not each.bonded
        ]

    nothing = "None of your traits and techniques is waiting for a bond."
    rows = Rows(
        form,
        "bonds",
        "bond",
        _bond,
        new=Bond(),
        empty="No bond is held, so all of your resources are free.",
        adders=[picker("Bond a trait or technique", offers, "link", nothing)],
    )
    free = [figure(form, f"available:{resource}", strong=True) for resource in Resource]
    return stack(
        card("Bonds held", rows, hint="Remove a bond to release it."),
        card("What bonds leave you", Grid(*free, least=12)),
    )


def _bond(form: ArsForm) -> QWidget:
    return row(
        (text(form, "name", "Bond's name", "What holds it?", bare=True), 2),
        number(form, "amount", "Amount bonded", least=0, bare=True),
        (dropdown(form, "resource", "Resource", RESOURCES, bare=True), 1),
    )
