"""The pages for opposed Tests and for group Tests."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.other_side import Rival
from herofolio_forms.games.arium.play.roll_buttons import attribute_buttons
from herofolio_forms.games.arium.play.situation import AttemptFields, ReadFields, Situation
from herofolio_forms.kit.layout import card, flow, stack
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import Setting, headed, setting_stepper, setting_toggle
from herofolio_rules.games.arium.play_state import Purpose


def opposed_page(form: HeroForm) -> QWidget:
    """Make the page for an opposed Test, which is also how a surprise is rolled."""
    situation, rival, is_surprise = Situation(form), Rival(form), Setting(form, False)

    def fields() -> AttemptFields:
        purpose = Purpose.SURPRISE if is_surprise.value else Purpose.OPPOSED
        return {**rival.fields(), "purpose": purpose}

    hint = "Against their Awareness. Winning earns a free turn."
    surprise = setting_toggle(is_surprise, "Surprise", hint)
    return stack(
        card(
            "1. Who stands against you?",
            rival.controls(form, headed("Before a fight", surprise)),
            hint="Most Hits wins. If neither side has enough, both fail.",
        ),
        *_tick_and_roll(form, situation, Purpose.OPPOSED, fields),
    )


def group_page(form: HeroForm) -> QWidget:
    """Make the page for the character's part in a group Test."""
    situation, objective, passed = Situation(form), Setting(form, 2), Setting(form, 0)

    def fields() -> AttemptFields:
        return {"objective": objective.value, "passed": passed.value}

    numbers = flow(
        situation.target_chips(form),
        setting_stepper(objective, "Objective", 1),
        setting_stepper(passed, "Others who passed", 0),
        gap=2 * GAP,
    )
    return stack(
        card(
            "1. How is the group doing?",
            numbers,
            hint="Everyone makes the Test. The Objective is how many must pass.",
        ),
        *_tick_and_roll(form, situation, Purpose.GROUP, fields),
    )


def _tick_and_roll(
    form: HeroForm, situation: Situation, purpose: Purpose, fields: ReadFields
) -> list[QWidget]:
    return [
        situation.card(form, "2. Tick what applies"),
        card("3. Roll", attribute_buttons(form, situation, purpose, fields)),
    ]
