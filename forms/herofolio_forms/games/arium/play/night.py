"""The page for the start and the end of a game night, and advancement."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.advancement import GAIN_CAPTIONS
from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.situation import EDGES
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import one_of, switch
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, captioned, card, flow, stack
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import tick_boxes
from herofolio_forms.play.rolls import action_button
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.arium.book import INVENTORY_BOXES
from herofolio_rules.games.arium.model import AdvancementKind, AriumCharacter
from herofolio_rules.games.arium.play import nights, tokens
from herofolio_rules.text.wording import counted

# The least width of a card that stands beside another, in em.
_CARD_WIDTH = 21


def night_page(form: HeroForm) -> QWidget:
    """Make the page, with its cards in the order of an evening."""
    inventory = tick_boxes(
        form,
        "Inventory box",
        lambda: INVENTORY_BOXES,
        lambda: form.character.play.inventory,
        lambda hero, ticked: update_play(hero, inventory=ticked),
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
                hint="Tick it for each Test that its cause affects. Clear it when its time is up.",
            ),
            least=_CARD_WIDTH,
        ),
        _end(form),
        card(
            "After a story arc",
            flow(*(_advance(form, kind) for kind in GAIN_CAPTIONS), gap=GAP),
            hint="Choose one. An attribute can reach 8, and two halves make a Boon.",
        ),
    )


def _start(form: HeroForm) -> QWidget:
    def reset() -> str:
        return f"Start afresh with {counted(nights.fresh_tokens(form.character), 'token')}"

    def keep() -> str:
        return f"Start, and keep my {counted(tokens.tokens(form.character), 'token')}"

    return card(
        "Start a game night",
        live_label(form, lambda: _night_in_words(form.character)),
        flow(
            action_button(
                form, reset, partial(nights.start_night, reset_tokens=True), look="primary"
            ),
            action_button(form, keep, partial(nights.start_night, reset_tokens=False)),
            gap=GAP,
        ),
    )


def _night_in_words(hero: AriumCharacter) -> str:
    clears = "A new night clears the inventory and the count of tokens earned."
    if not hero.play.night:
        return clears
    state = "is over" if hero.play.night_over else "is under way"
    return f"Game night {hero.play.night} {state}. {clears}"


def _end(form: HeroForm) -> QWidget:
    return card(
        "End the night",
        Grid(
            _lines(form, "play.stars", "Star", "Stars that you were given", "What they liked"),
            _lines(form, "play.wishes", "Wish", "Your Wishes for next time", "What you would like"),
            least=_CARD_WIDTH,
        ),
        when(form, lambda: form.character.play.star_rule, _one_moment),
        action_button(
            form,
            "End the night",
            nights.end_night,
            "moon-stars",
            enabled=lambda: not form.character.play.night_over,
        ),
        hint="Stars are praise, and Wishes are requests. Both go in the journal.",
    )


def _one_moment(form: HeroForm) -> QWidget:
    name = "Two or more Stars were for one moment"
    return switch(form, "play.stars_for_one_moment", name, "That earns a Discovery Token.")


def _lines(form: HeroForm, key: str, noun: str, caption: str, prompt: str) -> QWidget:
    rows = Rows(form, key, noun, lambda line: text(line, "", noun, prompt, bare=True), new="")
    return captioned(caption, rows)


def _advance(form: HeroForm, kind: AdvancementKind) -> QWidget:
    return action_button(form, GAIN_CAPTIONS[kind], partial(nights.advance, kind=kind))
