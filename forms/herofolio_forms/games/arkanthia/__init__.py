"""The form for Arkanthia."""

from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.games.arkanthia.abilities import abilities_section
from herofolio_forms.games.arkanthia.advancement import advancement_section
from herofolio_forms.games.arkanthia.attributes import attributes_section
from herofolio_forms.games.arkanthia.belongings import (
    equipment_section,
    spells_section,
    traits_section,
)
from herofolio_forms.games.arkanthia.character import character_section, table_form
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter

FORM: GameForm[ArkanthiaCharacter, Details] = (
    Section(
        "Character",
        "user-circle",
        "There are no classes to choose from: you are what you have learned. Start with a name.",
        ("name", "player", "options"),
        character_section,
    ),
    Section(
        "Attributes",
        "flower",
        "Share 25 points among five attributes, from 1 to 10 each. To test one, roll a d10: "
        "its score or less succeeds.",
        ("attributes",),
        attributes_section,
    ),
    Section(
        "Abilities",
        "tree",
        "Spend ability points (AP) on what you have learned. To use an ability, roll a d20: its "
        "Roll or less succeeds.",
        ("abilities",),
        abilities_section,
    ),
    Section(
        "Traits",
        "sparkle",
        "A trait is a lasting mark that the story leaves on you, for good or ill. It costs "
        "nothing, and a new character may have none.",
        ("traits",),
        traits_section,
    ),
    Section(
        "Equipment",
        "sword",
        "Agree with your GM on what you carry. A weapon's damage is a die, from d4 to d20.",
        ("equipment",),
        equipment_section,
    ),
    Section(
        "Spells",
        "magic-wand",
        "A spell costs Mana Points. The book lists none, so agree yours with your GM. If you have "
        "no magic, go on.",
        ("spells",),
        spells_section,
    ),
    Section(
        "Advancement",
        "trend-up",
        "Each new level deepens your pools and brings AP, which you may spend or save.",
        ("level", "grants"),
        advancement_section,
        later=True,
    ),
)
# What a party decides for all its members.
TABLE_FORM = table_form
