"""The form for ARRGS."""

from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.games.arrgs.abilities import abilities_section
from herofolio_forms.games.arrgs.gear import gear_section
from herofolio_forms.games.arrgs.lifepath import lifepath_section
from herofolio_forms.games.arrgs.options import options_section
from herofolio_forms.games.arrgs.race import race_section
from herofolio_forms.games.arrgs.roles import roles_section, table_form
from herofolio_forms.games.arrgs.skills import skills_section
from herofolio_forms.games.arrgs.spells import spells_section
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter

FORM: GameForm[ArrgsCharacter, Details] = (
    Section(
        "Abilities",
        "hexagon",
        "One roll of a twenty-sided die gives all your points. Share them over four "
        "abilities: each score is the modifier for the checks that use it.",
        ("name", "player", "roll", "abilities"),
        abilities_section,
    ),
    Section(
        "Race",
        "users-three",
        "Your people decide how tough and how big you are, and how you move and see. The book "
        "prints no races, so take one from a pack or write your own.",
        ("race",),
        race_section,
    ),
    Section(
        "Lifepath",
        "path",
        "Your past gives you your first Options and Skill ranks. Play through it with the GM and "
        "write down what happened, or borrow ours.",
        ("lifepath",),
        lifepath_section,
    ),
    Section(
        "Options",
        "star",
        "An Option is a talent or a trick that sets you apart. The first come from your Lifepath, "
        "and every level that you gain in a Role brings more.",
        ("options",),
        options_section,
    ),
    Section(
        "Skills",
        "target",
        "Enter the ranks that your Lifepath or an item gave you, and open a Skill to note its "
        "Expertise. The rest are earned in play, by failing.",
        ("skills",),
        skills_section,
    ),
    Section(
        "Gear",
        "sword",
        "What you fight with, wear and carry. The book prints no lists, so agree the numbers with "
        "your GM.",
        ("attacks", "armour", "equipment"),
        gear_section,
    ),
    Section(
        "Spells",
        "magic-wand",
        "The spells that you know, and the slots that you have to cast them with. Skip this if "
        "you have no magic.",
        ("spell_slots", "spells"),
        spells_section,
    ),
    Section(
        "Roles",
        "trend-up",
        "There are no classes: a Role gains a level when enough different Skills on its list have "
        "improved. A new character needs nothing here, unless your table starts with a level.",
        (
            "improvements",
            "expert_skills",
            "starts_improved",
            "allow_ability_bonus",
            "ability_bonuses",
        ),
        roles_section,
    ),
)
# What a party decides for all its members.
TABLE_FORM = table_form
