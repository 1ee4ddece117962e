"""One character in, one HTML file out. The same input gives the same bytes."""

import base64
import json
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.play.main_rolls import MOST_TICKS, MainRolls
from herofolio_rules.printed.pdf_contents import short_digest
from herofolio_rules.printed.pocket_save import ELEMENT_ID, PocketSave
from herofolio_sheets.common import notes
from herofolio_sheets.design import Subject
from herofolio_sheets.html.fields import NOTES, PocketFields
from herofolio_sheets.html.from_nodes import PageParts
from herofolio_sheets.html.look import look_as_css
from herofolio_sheets.options import Options

_HERE = Path(__file__).parent
_SCRIPTS = ("dice.js", "memory.js", "page.js")
# How many rolls fit on the first screen of a phone. The others are folded away.
_FIRST_ROLLS = 10


def pocket_sheet(
    subject: Subject,
    options: Options,
    evaluate: Callable[[Character], Evaluation[object]],
    main_rolls: Callable[[Character], MainRolls],
) -> bytes:
    """Make the page. Of the `options`, only those about what a sheet carries count."""
    sheet = subject.sheet(Options(whole_character=options.whole_character))
    sheet.on_screen = sheet.shows_portrait = True
    fields = PocketFields(
        subject.character, lambda each: (_numbers(evaluate(each)), main_rolls(each))
    )
    page = PageParts(sheet, fields)
    sections = page.sections(subject.design.pages(sheet))
    if not fields.has(NOTES):
        sections += page.sections([notes(sheet)])

    content = files.to_bytes(sheet.character_to_carry())
    record = fields.record
    save = PocketSave(
        id=short_digest(content + record.model_dump_json().encode()),
        character=content.decode() if options.carry else "",
        sheet=record,
    )
    headings = page.name + subject.game.title + "".join(section.title for section in sections)
    style = look_as_css(subject.game, subject.design.look, headings) + _read("page.css")
    script = '"use strict";\n' + "\n".join(map(_read, _SCRIPTS))
    rolls = main_rolls(subject.character)
    text = _template().render(
        game=subject.game,
        page=page,
        sections=sections,
        portrait=subject.character.portrait,
        rolls=rolls,
        ticks=rolls.ticks[:MOST_TICKS],
        first_rolls=_FIRST_ROLLS,
        roll_data=_roll_data(rolls),
        save_id=ELEMENT_ID,
        save=save.model_dump(mode="json"),
        # These two are our own files, and hold nothing of the player's.
        style=Markup(style),
        script=Markup(script),
        policy=_policy(style, script),
    )
    return text.encode()


def _roll_data(rolls: MainRolls) -> dict[str, object]:
    """Many combinations of ticks do the same, so each is the position of one of the `changes`."""
    combinations = [json.dumps(change) for change in rolls.changes()]
    places = {change: place for place, change in enumerate(dict.fromkeys(combinations))}
    return {
        "rolls": [[roll.model_dump(mode="json") for roll in each.rolls] for each in rolls.rolls],
        "changes": [json.loads(change) for change in places],
        "combinations": [places[change] for change in combinations],
    }


def _numbers(evaluation: Evaluation[object]) -> object:
    values = {key: value.amount for key, value in evaluation.values.items()}
    return values, {key: budget.left for key, budget in evaluation.budgets.items()}


def _policy(style: str, script: str) -> str:
    """Nothing may be fetched, and only our own style and script may run."""
    return (
        f"default-src 'none'; img-src data:; font-src data:; style-src '{_hash(style)}'; "
        f"script-src '{_hash(script)}'; base-uri 'none'; form-action 'none'"
    )


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(sha256(text.encode()).digest()).decode()


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(_HERE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html")
