"""The pages on which dice are rolled."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.parts import HeroForm, details
from herofolio_forms.games.adventurers.play.bench import Bench
from herofolio_forms.games.adventurers.play.gauges import ammo, followers, vitals
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.choices import Option, chip, one_of
from herofolio_forms.kit.figures import badge, live
from herofolio_forms.kit.layout import card, column, flow, row
from herofolio_forms.kit.parts import when
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import action_button, each
from herofolio_forms.play.settings import Setting
from herofolio_rules.documents.play_state import played
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.play.dice import DIFFICULTIES
from herofolio_rules.games.adventurers.play.feat import Feat
from herofolio_rules.games.adventurers.play.feats import follower_feats, skill_feats, stat_feats
from herofolio_rules.games.adventurers.play.fighting import (
    attack_feats,
    defense_feats,
    power_feats,
    resisting_feats,
)
from herofolio_rules.games.adventurers.play.pools import Figures
from herofolio_rules.games.adventurers.play_state import Kind
from herofolio_rules.games.adventurers.skills import WEAPONCRAFT
from herofolio_rules.text.wording import signed

_STANCES = (Option(False, "To Attack"), Option(True, "To Defense"))
_LONGEST_NOTE = 400
_NO_POWER = "You have no Power of your own. The Power Skill brings one."


def rolls(form: HeroForm) -> QWidget:
    bench = Bench(form, stat_feats, skill_feats, _followers_feats)

    def opposed(inner: HeroForm) -> QWidget:
        return bench.choice(inner, "Opposed", "opposed", True, "The higher total wins.")

    def stats(inner: HeroForm) -> QWidget:
        hint = "For a task that calls for another Stat than the Skill's usual one."
        chips = (bench.choice(inner, stat.label, "stat", stat, hint) for stat in Stat)
        return row(label("Skills with", "caption", wrap=False), (flow(*chips, gap=4), 1))

    def company(inner: HeroForm) -> QWidget:
        return card("Followers", followers(inner), bench.tiles(inner, _followers_feats))

    return _page(
        vitals(form),
        bench.next_roll(
            when(form, lambda: not bench.situation.opposed, partial(_difficulties, bench)),
            when(form, lambda: bench.situation.opposed, partial(_foe, bench, "Foe's Stat")),
            bench.circumstances(opposed),
            bench.dial(form, "Other modifier", "modifier"),
        ),
        card(
            "Choose what to roll",
            bench.tiles(form, stat_feats, skill_feats),
            when(form, lambda: bench.any(lambda feat: feat.stats), stats),
        ),
        when(form, lambda: details(form).minions, company),
    )


def fight(form: HeroForm) -> QWidget:
    bench = Bench(form, defense_feats, attack_feats)

    def chooses() -> bool:
        return any(s.book is WEAPONCRAFT and not s.advanced for s in details(form).progress.skills)

    def stance(inner: HeroForm) -> QWidget:
        caption = label("Weaponcraft's advantage this turn", "caption")
        return row((caption, 1), one_of(inner, "play.guarding", _STANCES))

    def fumbled(inner: HeroForm) -> QWidget:
        done = action_button(inner, "It has passed", partial(played, loses_attack=False))
        words = label("You fumbled, and lose your next Attack.", "heading")
        return row((words, 1), done, margins=(12, GAP), look="banner")

    def other_initiative(inner: HeroForm) -> QWidget:
        return badge(inner, details(inner).alternatives["initiative"], "With Investigation")

    dials = (("Foe's Defense", "foe"), ("Foe's Attack", "foe_attack"), ("Modifier", "modifier"))
    return _page(
        vitals(form),
        bench.next_roll(
            flow(*(bench.dial(form, *dial) for dial in dials), gap=GAP),
            bench.circumstances(*_foe_edges(bench)),
        ),
        card(
            "Defend or attack",
            when(form, lambda: form.character.play.loses_attack, fumbled),
            bench.tiles(form, defense_feats, attack_feats),
            when(form, chooses, stance),
        ),
        card(
            "Your turn",
            flow(
                badge(form, "initiative", "Initiative"),
                when(form, lambda: "initiative" in details(form).alternatives, other_initiative),
                badge(form, "move", "Move in yards"),
            ),
            ammo(form),
            hint="A move and one action. The highest Initiative goes first.",
        ),
    )


def powers(form: HeroForm) -> QWidget:
    """One Sphere at a time, since each has modifiers of its own."""
    sphere = Setting(form, "")

    def spheres() -> list[str]:
        return [line.skill.focus for line in details(form).powers]

    def position() -> int:
        return spheres().index(sphere.value) if sphere.value in spheres() else 0

    def chosen(hero: AdventurersCharacter, figures: Figures) -> Iterator[Feat]:
        return islice(power_feats(hero, figures), position(), position() + 1)

    def choices(inner: HeroForm, names: list[str]) -> QWidget:
        def make(index: int, name: str) -> QWidget:
            return chip(inner, name[:24], lambda: position() == index, partial(sphere.set, name))

        return flow(*(make(index, name) for index, name in enumerate(names)), gap=4)

    def opposed() -> bool:
        return bench.situation.is_opposed(bench.first)

    def resisted(inner: HeroForm) -> QWidget:
        def toggle(form: HeroForm) -> QWidget:
            return chip(form, "Resisted", opposed, lambda: bench.change("opposed", not opposed()))

        return when(inner, lambda: not bench.first.always_opposed, toggle)

    def damages() -> bool:
        return bench.first.check.kind is Kind.ATTACK

    def note() -> str:
        return bench.first.note[:_LONGEST_NOTE] if spheres() else _NO_POWER

    bench = Bench(form, chosen, resisting_feats, depends=position)
    return _page(
        vitals(form),
        column(
            when(form, lambda: len(spheres()) > 1, lambda inner: each(inner, spheres, choices)),
            bench.tiles(form, chosen, resisting_feats),
            live(form, note),
            margins=(2 * GAP, 12),
            look="card",
        ),
        bench.next_roll(
            when(form, lambda: not opposed(), partial(_difficulties, bench)),
            bench.circumstances(resisted),
            flow(
                bench.dial(form, "Foe's bonus", "foe"),
                bench.dial(form, "Modifier", "modifier"),
                when(form, spheres, lambda inner: bench.dial(inner, "Bursts of 5", "bursts", 0)),
                when(form, damages, lambda i: bench.dial(i, "Extra damage", "extra_damage", 0)),
                gap=GAP,
            ),
        ),
    )


def _page(*parts: QWidget) -> QWidget:
    return column(*parts, gap=GAP)


def _followers_feats(hero: AdventurersCharacter, figures: Figures) -> Iterator[Feat]:
    return (feat for line in figures.details.minions for feat in follower_feats(figures, line))


def _difficulties(bench: Bench, form: HeroForm) -> QWidget:
    chips = (
        bench.choice(form, f"{name} {signed(modifier)}" if modifier else name, "difficulty", name)
        for name, modifier in DIFFICULTIES.items()
    )
    return flow(*chips, gap=4)


def _foe_edges(bench: Bench) -> list[partial[QWidget]]:
    edges = (("Foe has advantage", 1), ("Foe has disadvantage", -1))
    return [partial(bench.choice, caption=words, key="foe_edge", value=n) for words, n in edges]


def _foe(bench: Bench, name: str, form: HeroForm) -> QWidget:
    edges = flow(*(make(form) for make in _foe_edges(bench)), gap=4)
    return column(bench.dial(form, name, "foe"), edges, gap=4)
