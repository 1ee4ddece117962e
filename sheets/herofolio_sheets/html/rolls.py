"""A character's main rolls as the data that `page.js` rolls."""

import json
from typing import Any

from herofolio_rules.play.choices import Pick
from herofolio_rules.play.main_rolls import MainRoll, MainRolls


def roll_data(rolls: MainRolls) -> dict[str, object]:
    """Many combinations of ticks do the same, so each is the position of one of the `changes`."""
    combinations = [json.dumps(change) for change in rolls.changes()]
    places = {change: place for place, change in enumerate(dict.fromkeys(combinations))}
    questions = rolls.questions
    return {
        "rolls": [_one_roll(each, questions) for each in rolls.rolls],
        "changes": [json.loads(change) for change in places],
        "combinations": [places[change] for change in combinations],
    }


def _one_roll(main: MainRoll, questions: list[Pick]) -> dict[str, Any]:
    """The roll for each way to answer is written as what differs from the first."""
    every = [roll.model_dump(mode="json") for roll in main.rolls]
    first = every[0]
    return {
        "shown": main.shown,
        "asks": [questions.index(each) for each in main.asks],
        "takes_ticks": main.takes_ticks,
        "first": first,
        "answered": [{key: it[key] for key in it if it[key] != first[key]} for it in every],
    }
