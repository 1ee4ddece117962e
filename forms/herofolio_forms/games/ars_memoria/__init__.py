"""The form for Ars Memoria."""

from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.games.ars_memoria.belongings import belongings
from herofolio_forms.games.ars_memoria.constellation import constellation
from herofolio_forms.games.ars_memoria.defenses import bonds, defenses
from herofolio_forms.games.ars_memoria.paths import paths
from herofolio_forms.games.ars_memoria.points import points, starting_points
from herofolio_forms.games.ars_memoria.powers import talents
from herofolio_forms.games.ars_memoria.skills import skills
from herofolio_forms.games.ars_memoria.stats import stats
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter

FORM: GameForm[ArsMemoriaCharacter, Details] = (
    Section(
        "Constellation",
        "moon-stars",
        "Everyone is born under a constellation. It deals you three pairs of numbers, which "
        "become your six stats.",
        ("name", "player", "constellation"),
        constellation,
    ),
    Section(
        "Stats",
        "star-four",
        "Swap each pair to put the higher number where you want it. The bars are your chance of "
        "passing a task of each rank, from 1 to 6.",
        ("stats",),
        stats,
    ),
    Section(
        "Talent points",
        "trend-up",
        "Talent points buy all that you learn. Ask your GM how many of each kind you start "
        "with. Your starting paths are free, so none at all will do.",
        ("talent_points", "stat_ranks"),
        points,
    ),
    Section(
        "Paths",
        "tree-structure",
        "A path is a calling, a craft or a nature. Its rank, from 1 to 6, makes its checks easier "
        "and grants traits and techniques.",
        ("paths",),
        paths,
    ),
    Section(
        "Talents",
        "sparkle",
        "Talents are a path's optional extras. A trait is always at work; a technique is "
        "something that you do in a round.",
        ("talents",),
        talents,
    ),
    Section(
        "Skills",
        "graduation-cap",
        "Each stat has two skills, and you are a Novice in all twelve until you train. List your "
        "table's, or fill in ours.",
        ("skills",),
        skills,
    ),
    Section(
        "Defenses",
        "shield",
        "An attack has to reach your evasion, then gets past your armor or glances off it. What "
        "gets through comes off your Health.",
        ("health_ranks", "evasion", "armor", "subtlety"),
        defenses,
    ),
    Section(
        "Gear",
        "sword",
        "An attack is a check with one of your paths. The book lists no weapons, so agree their "
        "damage with your GM.",
        ("weapons", "gear"),
        belongings,
    ),
    Section(
        "Bonds",
        "link",
        "Some traits and techniques tie up Focus, Stamina or Mana for as long as you keep them "
        "going. Release the bond, and you have it back.",
        ("bonds",),
        bonds,
        later=True,
    ),
)
# What a party decides for all its members.
TABLE_FORM = starting_points
