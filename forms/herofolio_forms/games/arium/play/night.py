"""The start and the end of a game night, and advancement."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.play.situation import EDGES, Table
from herofolio_forms.kit.choices import one_of, switch
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, captioned, card, flow, stack
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import boxes
from herofolio_forms.play.rolls import action_button
from herofolio_rules.documents.play_state import played
from herofolio_rules.games.arium.model import AdvancementKind
from herofolio_rules.games.arium.play import nights, tokens
from herofolio_rules.games.arium.play.gains import ADVANCEMENTS
from herofolio_rules.text.wording import counted

_WIDTH = 21


def night(form: Table) -> QWidget:
    inventory = boxes(
        form,
        "Inventory box",
        lambda: nights.INVENTORY_BOXES,
        lambda: form.character.play.inventory,
        lambda hero, ticked: played(hero, inventory=ticked),
    )
    return stack(
        _start(form),
        Grid(
            card(
                "Inventory",
                inventory,
                None,
                hint="Tick one when you happen to have an everyday thing.",
            ),
            card(
                "Buff or debuff",
                one_of(form, "play.buff", EDGES),
                None,
                hint="It counts in every Test until you clear it.",
            ),
            least=_WIDTH,
        ),
        _end(form),
        card(
            "After a story arc",
            flow(*(_advance(form, kind) for kind in ADVANCEMENTS), gap=GAP),
            hint="Choose one. An attribute can reach 8, and two halves make a Boon.",
        ),
    )


def _start(form: Table) -> QWidget:
    def now() -> str:
        play = form.character.play
        state = f"Game night {play.night} {'is over' if play.night_over else 'is under way'}. "
        clears = "A new night clears the inventory and the count of tokens earned."
        return state * bool(play.night) + clears

    def reset() -> str:
        return f"Start afresh with {counted(nights.fresh_tokens(form.character), 'token')}"

    def keep() -> str:
        return f"Start, and keep my {counted(tokens.tokens(form.character), 'token')}"

    return card(
        "Start a game night",
        live(form, now),
        flow(
            action_button(
                form, reset, partial(nights.start_night, reset_tokens=True), "", "primary"
            ),
            action_button(form, keep, partial(nights.start_night, reset_tokens=False)),
            gap=GAP,
        ),
    )


def _end(form: Table) -> QWidget:
    def lines(key: str, noun: str, caption: str, prompt: str) -> QWidget:
        rows = Rows(form, key, noun, lambda line: text(line, "", noun, prompt, bare=True), new="")
        return captioned(caption, rows)

    return card(
        "End the night",
        Grid(
            lines("play.stars", "Star", "Stars that you were given", "What they liked"),
            lines("play.wishes", "Wish", "Your Wishes for next time", "What you would like"),
            least=_WIDTH,
        ),
        switch(form, "play.star_rule", "Our table gives a token for two Stars or more"),
        action_button(
            form,
            "End the night",
            nights.end_night,
            "moon-stars",
            enabled=lambda: not form.character.play.night_over,
        ),
        hint="Stars are praise, and Wishes are requests. Both go in the journal.",
    )


def _advance(form: Table, kind: AdvancementKind) -> QWidget:
    words = ADVANCEMENTS[kind]
    return action_button(form, words[0].upper() + words[1:], partial(nights.advance, kind=kind))
