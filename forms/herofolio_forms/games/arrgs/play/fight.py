"""Vitality, Action Points and attacks."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.parts import ArrgsForm, details
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import line, searched, tiles
from herofolio_forms.play.pools import amounts, boxes, gauge
from herofolio_forms.play.rolls import action_button, roll_button
from herofolio_forms.play.settings import Setting, pick
from herofolio_rules.documents.play_state import played
from herofolio_rules.games.arrgs.book import Skill
from herofolio_rules.games.arrgs.model import Attack
from herofolio_rules.games.arrgs.play import dice, odds, pools, rolls
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import numeral, signed

_WEAPONRY = (Option(Skill.MELEE, "Melee"), Option(Skill.MISSILE, "Missile"))


def fight(form: ArrgsForm) -> QWidget:
    def lines(inner: ArrgsForm, attacks: Sequence[Attack]) -> QWidget:
        return column(*(_attack(inner, attack) for attack in attacks))

    attacks = searched(
        form,
        "Find an attack",
        lambda: form.character.attacks,
        lambda attack: attack.name,
        lines,
        "No attacks yet. Add them under Build, in Gear.",
    )
    return stack(
        Grid(_vitality(form), _turn(form), least=24),
        card("Attacks", attacks, starter_note(form, lambda: form.character.attacks)),
    )


def _vitality(form: ArrgsForm) -> QWidget:
    def most() -> int:
        return form.evaluation["vitality"]

    def armour() -> str:
        return "\n".join(
            f"{worn.name[:40]}: item bonus {signed(worn.item_bonus)}, "
            f"damage resistance {numeral(worn.damage_resistance)}"
            for worn in form.character.armour[:4]
        )

    vitality = gauge(
        form,
        "Vitality",
        lambda: pools.remaining(most(), form.character.play.vitality_spent),
        pools.set_vitality,
        most=most,
        note=armour,
        look="",
    )
    changes = amounts(
        form, "Amount", ("Damage", pools.hurt), ("Pay", pools.pay), ("Heal", pools.heal)
    )
    return column(vitality, column(changes, margins=(2 * GAP, 0, GAP, 12)), gap=0, look="card")


def _turn(form: ArrgsForm) -> QWidget:
    def points(key: str, name: str, caption: str) -> QWidget:
        spent = boxes(
            form,
            f"Spend {name}",
            lambda: form.evaluation[key],
            lambda: form.get(f"play.{key}_spent"),
            lambda character, count: played(character, **{f"{key}_spent": count}),
        )
        return captioned(caption, spent)

    def figures() -> str:
        initiative, threat = (numeral(form.evaluation[k]) for k in ("initiative", "threat_range"))
        return f"Initiative {initiative} · Threat Range {threat}"

    rest = "Restores Vitality, Action Points and spell slots."
    return card(
        "Your turn",
        flow(
            points("action_points", "Action Point", "Action Points spent"),
            points("additional_action_points", "Additional Action Point", "Additional"),
            gap=2 * GAP,
        ),
        live(form, figures),
        None,
        flow(
            action_button(form, "New turn", pools.new_turn, "arrow-clockwise"),
            action_button(form, "Rest", pools.rest, "moon-stars", hint=rest),
            gap=GAP,
        ),
    )


def _attack(form: ArrgsForm, attack: Attack) -> QWidget:
    name, skill = attack.name.strip()[:60] or "Attack", Setting(form, rolls.skill_for(attack))

    def beside() -> str:
        now, crit = details(form).skills[skill.value], odds.in_crit_range(attack.crit_range)
        modifier = f"{now.ability.label} {signed(now.check)}"
        return f"{modifier} · crit {percent(crit)}" if crit else modifier

    def damage(title: str, icon: str, detail: str, *, critical: bool) -> QWidget:
        widget = roll_button(
            form,
            title,
            lambda c, source: rolls.roll_damage(c, attack, source, critical=critical),
            number=lambda: glyph(icon),
            detail=detail,
        )
        widget.setAccessibleName(f"Roll {name}: {title}")
        return widget

    hit = roll_button(
        form,
        name,
        lambda character, source: rolls.roll_skill(character, skill.value, source, attack),
        number=lambda: details(form).skills[skill.value].rank,
        detail=beside,
    )
    buttons: list[QWidget] = [hit]
    if dice.damage(written := attack.damage):
        buttons.append(damage("Damage", "drop", written, critical=False))
        if times := dice.crit_times(attack.crit_damage):
            buttons.append(damage("Critical", "lightning", f"{written} ×{times}", critical=True))
    facts = (
        f"{attack.damage} {attack.damage_type}".strip(),
        attack.crit_range and f"crit range {attack.crit_range}",
        attack.range_increment and f"range increment {attack.range_increment}",
        f"threat {signed(attack.threat_modifier)}" if attack.threat_modifier else "",
        attack.properties,
    )
    summary = " · ".join(fact[:80] for fact in facts if fact)
    choice = pick(skill, _WEAPONRY)
    return column(line(attack, summary, "", choice), tiles(buttons), gap=0)
