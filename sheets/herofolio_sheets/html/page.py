"""One character in, one HTML file out. The same input gives the same bytes."""

import base64
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.play.combat import AnyCombat
from herofolio_rules.play.main_rolls import MOST_TICKS, MainRolls
from herofolio_rules.printed.pdf_contents import short_digest
from herofolio_rules.printed.pocket_save import ELEMENT_ID, PocketSave
from herofolio_sheets.common import notes
from herofolio_sheets.design import Subject
from herofolio_sheets.html.fields import NOTES, PocketFields
from herofolio_sheets.html.from_nodes import PageParts
from herofolio_sheets.html.look import look_as_css
from herofolio_sheets.html.pool_states import Contents, pool_states
from herofolio_sheets.html.rolls import roll_data
from herofolio_sheets.options import Options
from herofolio_sheets.sheet import AnySheet

_HERE = Path(__file__).parent
_SCRIPTS = ("dice.js", "memory.js", "pools.js", "page.js")
# How many rolls fit on the first screen of a phone. The others are folded away.
_FIRST_ROLLS = 10


def pocket_sheet(
    subject: Subject,
    options: Options,
    evaluate: Callable[[Character], Evaluation[object]],
    combat: AnyCombat | None,
) -> bytes:
    """Make the page. Of the `options`, only those about what a sheet carries count."""

    def main_rolls(each: Character, evaluation: Evaluation[object]) -> MainRolls:
        return combat.main_rolls(each, evaluation) if combat else MainRolls()

    def figures(each: Character) -> object:
        evaluation = evaluate(each)
        return _numbers(evaluation), main_rolls(each, evaluation)

    def show(each: Character) -> Contents:
        other = replace(subject, character=each, evaluation=evaluate(each))
        return _contents(other, _sheet(other, options), fields, main_rolls(each, other.evaluation))

    character, sheet = subject.character, _sheet(subject, options)
    fields = PocketFields(character, figures)
    pools = combat.pools_in_formulas(character, subject.evaluation) if combat else {}
    states = pool_states(character, pools, show) if pools else None
    if states is None:
        fields.fixed = set(pools)
    page = _contents(subject, sheet, fields, main_rolls(character, subject.evaluation))

    content = files.to_bytes(sheet.character_to_carry())
    save = PocketSave(
        id=short_digest(content + page.fields.model_dump_json().encode()),
        character=content.decode() if options.carry else "",
        sheet=page.fields,
    )
    headings = page.name + subject.game.title + "".join(each.title for each in page.sections)
    style = look_as_css(subject.game, subject.design.look, headings) + _read("page.css")
    script = '"use strict";\n' + "\n".join(map(_read, _SCRIPTS))
    text = _template().render(
        game=subject.game,
        page=page,
        portrait=character.portrait,
        ticks=page.rolls.ticks[:MOST_TICKS],
        first_rolls=_FIRST_ROLLS,
        roll_data=roll_data(page.rolls),
        pool_states=states,
        save_id=ELEMENT_ID,
        save=save.model_dump(mode="json"),
        # These two are our own files, and hold nothing of the player's.
        style=Markup(style),
        script=Markup(script),
        policy=_policy(style, script),
    )
    return text.encode()


def _sheet(subject: Subject, options: Options) -> AnySheet:
    sheet = subject.sheet(Options(whole_character=options.whole_character))
    sheet.on_screen = sheet.shows_portrait = True
    return sheet


def _contents(
    subject: Subject, sheet: AnySheet, fields: PocketFields, rolls: MainRolls
) -> Contents:
    fields.start_page()
    page = PageParts(sheet, fields)
    sections = page.sections(subject.design.pages(sheet))
    if not fields.has(NOTES):
        sections += page.sections([notes(sheet)])
    return Contents(page.name, page.pools, sections, page.has_starter_entries, fields.record, rolls)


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
