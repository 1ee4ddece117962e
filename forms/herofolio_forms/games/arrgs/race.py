"""The race, and what its size does to checks."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.games.arrgs.parts import SKILL_CHOICES, named_notes
from herofolio_forms.kit.choices import Option, cards, some_of
from herofolio_forms.kit.fields import counter, paragraph, text
from herofolio_forms.kit.figures import figure
from herofolio_forms.kit.layout import Grid, captioned, card, column, row, stack
from herofolio_forms.kit.packs import from_pack, keep_button, starter_tag
from herofolio_forms.look.theme import restyle
from herofolio_rules.games.arrgs import pack_categories as categories
from herofolio_rules.games.arrgs.book import Ability, Size

_SIZES = (
    Option(Size.SMALL, "Small or smaller", "Better at Agility checks, worse at the other three."),
    Option(Size.MEDIUM, "Medium", "Your size changes none of your checks."),
    Option(Size.LARGE, "Large or bigger", "Worse at Agility checks, better at the other three."),
)


def race_section(form: ArrgsForm) -> QWidget:
    choose = from_pack(
        form, categories.RACES, lambda taken: form.set("race", taken), "Choose a race"
    )
    form.follow(
        lambda: "quiet" if form.character.race.name else "primary",
        lambda look: restyle(choose, look=look),
    )
    name = row(
        choose,
        (text(form, "race.name", "Race's name", "Or name a people of your own", bare=True), 1),
        keep_button(form, categories.RACES, "race"),
    )
    derived = [
        *(figure(form, f"check:{ability}") for ability in Ability),
        figure(form, "threat_range"),
        figure(form, "vitality", strong=True),
    ]
    return stack(
        card(
            "Your people",
            column(name, starter_tag(form, "race"), gap=4),
            paragraph(form, "race.description", "Description", "What are they like?", bare=True),
            counter(form, "race.vitality", "Vitality", "Your four scores are added to it."),
        ),
        card(
            "Size",
            cards(form, "race.size", _SIZES),
            counter(
                form,
                "race.size_modifier",
                "Size Modifier",
                "How much better or worse those checks are. It is also your Threat Range.",
            ),
        ),
        card("What follows from them", Grid(*derived, columns=2, least=16)),
        card(
            "Skills of its Role",
            some_of(form, "race.skills", SKILL_CHOICES),
            hint="A race is a Role too: improving these Skills can earn levels in it.",
        ),
        card(
            "Modes and traits",
            captioned(
                "Movement", named_notes(form, "race.movement", "movement mode", "Walk", "How fast?")
            ),
            captioned(
                "Vision", named_notes(form, "race.vision", "vision mode", "Night sight", "How far?")
            ),
            captioned(
                "Traits", named_notes(form, "race.traits", "trait", "Its name", "What does it do?")
            ),
        ),
    )
