"""An attack at the table: what it is, and tiles for its check, its damage and a critical."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.layout import column
from herofolio_forms.look.icons import glyph
from herofolio_forms.play.lists import entry_line, roll_tiles
from herofolio_forms.play.rolls import roll_button
from herofolio_forms.play.settings import Setting, setting_chips
from herofolio_rules.games.arrgs.book import Skill
from herofolio_rules.games.arrgs.details import SkillRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Attack
from herofolio_rules.games.arrgs.play import odds, rolls
from herofolio_rules.games.arrgs.play.criticals import crit_multiplier
from herofolio_rules.play.damage import read_damage
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import signed

_WEAPONRY = (Option(Skill.MELEE, "Melee"), Option(Skill.MISSILE, "Missile"))
_LONGEST_NAME, _LONGEST_FACT = 60, 80


def attack_lines(form: ArrgsForm, attacks: Sequence[Attack]) -> QWidget:
    """Show each attack over its tiles."""
    return column(*(_AttackLine(form, attack).widget for attack in attacks))


class _AttackLine:
    def __init__(self, form: ArrgsForm, attack: Attack) -> None:
        self._form, self._attack = form, attack
        self._name = attack.name.strip()[:_LONGEST_NAME] or "Attack"
        self._skill = Setting(form, rolls.guess_skill(attack))

        tiles = [self._check_tile()]
        if read_damage(attack.damage):
            tiles.append(self._damage_tile("Damage", "drop", attack.damage, critical=False))
            if times := crit_multiplier(attack.crit_damage):
                detail = f"{attack.damage} ×{times}"
                tiles.append(self._damage_tile("Critical", "lightning", detail, critical=True))
        weaponry = setting_chips(self._skill, _WEAPONRY)
        top = entry_line(attack, _describe_attack(attack), "", weaponry)
        self.widget = column(top, roll_tiles(tiles), gap=0)

    def _skill_row(self) -> SkillRow:
        return self._form.evaluation.details.skills[self._skill.value]

    def _check_tile(self) -> QWidget:
        return roll_button(
            self._form,
            self._name,
            self._roll_check,
            number=lambda: self._skill_row().rank,
            detail=self._describe_check,
        )

    def _roll_check(self, character: ArrgsCharacter, dice: Dice) -> ArrgsCharacter:
        return rolls.roll_skill(character, self._skill.value, dice, self._attack)

    def _describe_check(self) -> str:
        skill, crit_chance = self._skill_row(), odds.in_crit_range(self._attack.crit_range)
        modifier = f"{skill.ability.label} {signed(skill.check)}"
        return f"{modifier} · crit {percent(crit_chance)}" if crit_chance else modifier

    def _damage_tile(self, title: str, icon: str, detail: str, *, critical: bool) -> QWidget:
        def roll(character: ArrgsCharacter, dice: Dice) -> ArrgsCharacter:
            return rolls.roll_attack_damage(character, self._attack, dice, critical=critical)

        tile = roll_button(self._form, title, roll, number=lambda: glyph(icon), detail=detail)
        tile.setAccessibleName(f"Roll {self._name}: {title}")
        return tile


def _describe_attack(attack: Attack) -> str:
    facts = (
        f"{attack.damage} {attack.damage_type}".strip(),
        f"crit range {attack.crit_range}" if attack.crit_range else "",
        f"range increment {attack.range_increment}" if attack.range_increment else "",
        f"threat {signed(attack.threat_modifier)}" if attack.threat_modifier else "",
        attack.properties,
    )
    return " · ".join(fact[:_LONGEST_FACT] for fact in facts if fact)
