"""The six budgets: what grants each, and what it is spent on."""

from collections.abc import Iterable
from dataclasses import dataclass

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Budget, Line
from herofolio_rules.games.arium.book import BOON_CP, FEATURE_CP, GOODY_CP
from herofolio_rules.games.arium.model import AriumCharacter, BaneTrade, Create, Quality
from herofolio_rules.text.wording import counted

_POOLED = "Features and Flaws are pooled over all Goodies, and a lost Goody still counts."


@dataclass(frozen=True)
class Budgets:
    cp: Budget
    boons: Budget
    banes: Budget
    goodies: Budget
    features: Budget
    flaws: Budget
    # Goodies that were bought or traded for, and so may be given up for their Qualities.
    optional_goodies: int


def write_budgets(ledger: Ledger, character: AriumCharacter) -> Budgets:
    table, purchases = character.table, character.purchases
    create = character.create or Create()
    mode = f"{character.mode.label} mode"
    bane_for_boon = int(purchases.bane_trade is BaneTrade.BOON)
    bane_for_goody = int(purchases.bane_trade is BaneTrade.GOODY)
    flaw_for_goody = int(purchases.flaw_trade)
    # The Goodies that bring the mode's usual Qualities.
    usual = [
        Line(mode, character.starting_goodies),
        Line("Arium: Create", len(create.goodies)),
        Line("Bought", purchases.goodies),
        Line("Advancement", character.advanced("goody")),
    ]
    usual_count = sum(line.amount for line in usual)
    with_goodies = f"Usual for {counted(usual_count, 'Goody', 'Goodies')}"
    own = [goody for goody in character.goodies if not goody.reward]
    features = [
        feature
        for goody in character.goodies
        for feature in goody.features
        if feature.bought or not goody.reward
    ]
    return Budgets(
        cp=_write_cp(ledger, character),
        boons=ledger.budget(
            "boons",
            "Boons",
            [
                Line(mode, table.boons),
                Line("Bought", purchases.boons),
                Line("For an extra Bane", bane_for_boon),
                Line("Advancement", character.advanced("half_boon") // 2),
            ],
            costs(character.boons, "Boon"),
        ),
        banes=ledger.budget(
            "banes",
            "Banes",
            [Line(mode, table.banes), Line("Taken in trade", bane_for_boon + bane_for_goody)],
            costs(character.banes, "Bane"),
            "Banes beyond the allowance are legal, and earn nothing.",
        ),
        goodies=ledger.budget(
            "goodies",
            "Goodies",
            [
                *usual,
                Line("For an extra Bane", bane_for_goody),
                Line("For an extra Flaw", flaw_for_goody),
            ],
            [Line(goody.name.strip() or "Unnamed Goody", 1) for goody in own],
            "a lost Goody still counts, and a reward doesn't.",
        ),
        features=ledger.budget(
            "features",
            "Features",
            [
                Line(with_goodies, character.features_per_goody * usual_count),
                Line("Creation Tokens", sum(tokens - 1 for tokens in create.goodies)),
                Line("With bought Goodies", purchases.goodies),
                Line("Bought", purchases.features),
                Line("For an extra Bane", 2 * bane_for_goody),
                Line("For an extra Flaw", flaw_for_goody),
                Line("Advancement", character.advanced("feature")),
            ],
            costs(features, "Feature"),
            f"{_POOLED} On a reward, only a Feature that was paid for counts.",
        ),
        flaws=ledger.budget(
            "flaws",
            "Flaws",
            [
                Line(with_goodies, table.flaws_per_goody * usual_count),
                Line("Taken in trade", flaw_for_goody),
            ],
            costs((flaw for goody in own for flaw in goody.flaws), "Flaw"),
            f"{_POOLED} A Goody earned by a Bane or a Flaw brings no hardcore Flaw.",
        ),
        optional_goodies=purchases.goodies + bane_for_goody + flaw_for_goody,
    )


def _write_cp(ledger: Ledger, character: AriumCharacter) -> Budget:
    table, purchases, mode = character.table, character.purchases, character.mode.label
    granted = (
        [
            Line(f"{mode} mode with Arium: Create", table.cp_with_create),
            Line("Creation Tokens left", character.create.tokens_left),
        ]
        if character.create
        else [Line(f"{mode} mode", table.cp)]
    )
    spending = [
        *(Line(key.title(), score) for key, score in character.attributes),
        Line(f"{counted(purchases.boons, 'Boon')} bought", BOON_CP * purchases.boons),
        Line(f"{counted(purchases.features, 'Feature')} bought", FEATURE_CP * purchases.features),
        Line(
            f"{counted(purchases.goodies, 'Goody', 'Goodies')} bought", GOODY_CP * purchases.goodies
        ),
    ]
    return ledger.budget("cp", "CP", granted, spending)


def costs(qualities: Iterable[Quality], kind: str) -> list[Line]:
    return [Line(quality.name.strip() or f"Unnamed {kind}", quality.cost) for quality in qualities]
