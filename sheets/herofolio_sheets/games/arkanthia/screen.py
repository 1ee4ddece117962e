"""Arkanthia's rules in brief, for the GM's screen."""

from collections.abc import Sequence

from herofolio_rules.games.arkanthia.book import LATER_LEVEL_AP, PRICES, SUGGESTED
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.screen import Topic

_TESTS = Topic(
    "Tests",
    [
        Passage(
            "Roll equal or under:",
            "a d10 for an attribute, and a d20 for an ability, a talent or Dodge. For a hard task, "
            "lower the value.",
        ),
        Passage("Anything unlearned", "is rolled against its talent, and is never critical."),
        Passage("Criticals", "are yours to rule on: their ranges aren't published."),
    ],
)
_TALENTS = Topic(
    "Which talent?",
    [Passage(f"{talent.label}:", f"{', '.join(names)}.") for talent, names in SUGGESTED.items()],
)
_FIGHTS = Topic(
    "Fights",
    [
        Passage("Lower Initiative", "acts more often. The battle chapter isn't published."),
        Passage("A Dodge", "that succeeds avoids all damage. Damage is rolled on a d4 to a d20."),
        Passage("Range", "is the metres moved in a round. Moving a part takes that share of it."),
        Passage("Casting", "without enough Mana empties it, and you decide what happens."),
    ],
)
_COLLAPSE = Topic(
    "Unconsciousness and panic",
    [
        Passage(
            "Unconscious",
            "under 10% of Hit Points, or from one hit of 75%. They wake above 10%, or above 25% "
            "after such a hit, or by a fitting ability.",
        ),
        Passage(
            "No hit kills",
            "the conscious: it stops at 0. Damage that leaves the unconscious at 0 does.",
        ),
        Passage(
            "Panic",
            "has the same thresholds in Mental Resilience, but ends on reaching 10% or 25%. At 0 "
            "the character gains a fear for good.",
        ),
    ],
)
_REST = Topic(
    "Rest",
    [
        Passage(
            "Each hour", "gives back a tenth of each pool. A rest is rounded once, at its end."
        ),
        Passage(
            "Mana",
            "always comes back. Hit Points and Mental Resilience do so only in safety, and you "
            "lower them for injuries and disturbances.",
        ),
    ],
)
_GROWTH = Topic(
    "Levels",
    [
        Passage(
            "A level",
            f"brings {LATER_LEVEL_AP} ability points and larger pools. The story can also grant "
            "points, boons, weaknesses and fears.",
            (
                ("Value", *(band for band, _ in PRICES)),
                ("AP a point", *(str(ap) for _, ap in PRICES)),
            ),
        ),
    ],
)


def topics(party: Sequence[ArkanthiaCharacter]) -> list[Topic]:
    """The rules, which are the same for every party."""
    return [_TESTS, _TALENTS, _GROWTH, _FIGHTS, _COLLAPSE, _REST]
