"""Lanterns: a game that isn't built in, with as little in each of its parts as will do."""

from herofolio_desktop.games.game import Game
from herofolio_forms.builder.sections import Section
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.figures import figure
from herofolio_forms.kit.layout import column
from herofolio_forms.play.view import GamePlay
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Name, Number
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.formulas.tree import Stored
from herofolio_rules.play.combat import Combat
from herofolio_rules.play.fighters import Health
from herofolio_sheets.common import closing, masthead, player
from herofolio_sheets.design import Design
from herofolio_sheets.games.arium.look import LOOK
from herofolio_sheets.nodes.figures import Figure
from herofolio_sheets.nodes.groups import Stack


class Lamplighter(Character):
    game: Name = "lanterns"
    nerve: Number = 1


def _evaluate(character):
    ledger = Ledger(character)
    nerve = ledger.value("nerve", "Nerve", Stored("nerve"))
    ledger.value("glow", "Glow", nerve * 7)
    ledger.within("nerve", "Nerve", character.nerve, 1, 5)
    return ledger.evaluation(None)


def _finish(character, rng, packs):
    return edits.put(character, "name", character.name or "Wick")


def _nerve_section(form):
    return column(text(form, "name", "Name"), number(form, "nerve", "Nerve"), figure(form, "glow"))


def _pages(sheet):
    top = masthead(sheet, player(sheet))
    return [Stack([top, Figure("Glow", sheet.derived("glow")), *closing(sheet)])]


_RULES = Rules(Lamplighter, _evaluate)
_FORM = (Section("Nerve", "flag", "How steady is your hand?", ("name", "nerve"), _nerve_section),)
_COMBAT = Combat(
    health_label="Glow",
    health=lambda character, values: Health(values["glow"], values["glow"]),
    hurt=lambda character, values, amount: character,
    heal=lambda character, values, amount: character,
    order_rule="Go round the table.",
)

LANTERNS = Game(
    id="lanterns",
    title="Lanterns",
    pitch="Keep the light burning until dawn.",
    credit="Lanterns was made up for these tests.",
    accent="#7a4a00",
    rules=lambda: _RULES,
    ideas=lambda: _finish,
    gains=lambda character: [],
    combat=lambda: _COMBAT,
    form=lambda: _FORM,
    table_form=lambda: lambda form: label("There is nothing to decide."),
    play=lambda: GamePlay(pages=()),
    sheet=lambda: Design(LOOK, _pages),
)
