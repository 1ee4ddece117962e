"""Fillable sheets in a real viewer: pdf.js, in headless Chromium. Run with `-m viewer`."""

import json
import random
import re
import shutil
import subprocess

import pytest

from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits
from support.characters import example, make
from support.forms import fields_of, named, widgets
from support.games import GAMES, evaluate
from support.pdfium_typing import not_shown

pytestmark = pytest.mark.viewer

# Where a game keeps its attributes, their range, and what a character may have gained since.
ATTRIBUTES = {
    "arium": ("attributes", (0, 8), {"advancements": [{"kind": "body"}, {"kind": "mind"}]}),
    "adventurers": (
        "stats",
        (-1, 6),
        {"advancements": [{"kind": "agility"}, {"kind": "endurance"}], "encumbered": True},
    ),
    "arkanthia": (
        "attributes",
        (1, 10),
        {"level": 7, "grants": [{"kind": "charisma"}], "options": {"rounding": "nearest"}},
    ),
    "ars-memoria": ("stats", (0, 6), {"stat_ranks": {"wisdom": 1}, "constellation": None}),
    "arrgs": ("abilities", (0, 9), {"allow_ability_bonus": True, "ability_bonuses": ["agility"]}),
}
# What else a blank needs before all its numbers follow.
ON_A_BLANK = {"arium": {"Mode: Normal": True}, "arkanthia": {"Level": "1"}}
NAME = "Ξένη 李"
COAT = "Studded Coat of the Marsh Wardens"


def typed_in_pdf_js(folder, file, pdf, rounds):
    """What the fields show after each round of typing, and the PDF as pdf.js then saves it."""
    (folder / file).write_bytes(pdf)
    (folder / "plan.json").write_text(json.dumps([{"file": file, "rounds": rounds}]))
    subprocess.run(["node", "drive.mjs", shutil.which("chromium")], cwd=folder, check=True)
    shown = json.loads((folder / f"{file}.json").read_bytes())
    return shown, (folder / f"saved-{file}").read_bytes()


def advanced(game):
    hero = edits.revised(example(game), **ATTRIBUTES[game][2])
    last = [key for key in evaluate(hero).values if ":" not in key][5]
    return edits.append(hero, "house_rules.adjustments", {"target": last, "amount": 2})


def with_totals(hero, totals):
    place, now = ATTRIBUTES[hero.game][0], evaluate(hero)
    for key, total in totals.items():
        hero = edits.put(
            hero, f"{place}.{key}", edits.get(hero, f"{place}.{key}") + total - now[key]
        )
    return hero


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("blank", [True, False], ids=["blank", "advanced"])
def test_typing_recomputes_the_sheet_and_comes_back(folder, game, blank):
    hero, chance = make(game) if blank else advanced(game), random.Random(f"{game}{blank}")
    pdf = Job((game if blank else hero,), fillable=True).render(GAMES).pdf
    fields, (place, span, _) = fields_of(pdf), ATTRIBUTES[game]
    inputs = {key: named(pdf, key.title()) for key, _ in getattr(hero, place)}
    totals = [{key: chance.randint(*span) for key in inputs} for _ in range(4)]
    first = {"Name": NAME, **(ON_A_BLANK.get(game, {}) if blank else {})}
    rounds = [{inputs[key]: str(n) for key, n in each.items()} for each in totals]
    rounds[0] |= {named(pdf, label): value for label, value in first.items()}
    seen, saved = typed_in_pdf_js(folder, f"{game}-{blank}.pdf", pdf, rounds)

    derived = {n: f["key"] for n, f in fields.items() if f["way"] == "derived" and "key" in f}
    if blank:
        scripted = {widget["/T"] for widget in widgets(pdf) if "/AA" in widget}
        derived = {name: key for name, key in derived.items() if name in scripted}
    assert len(derived) >= 6
    for typed, shown in zip(totals, seen, strict=True):
        evaluation = evaluate(with_totals(hero, typed))
        assert {n: shown[n] for n in derived} == {n: str(evaluation[k]) for n, k in derived.items()}

    (returned,) = read_pdf(saved, GAMES)
    assert returned.remarks == ()
    expected = edits.put(with_totals(returned.printed, totals[-1]), "name", NAME)
    assert returned.character == expected


def at(pdf, path, option=""):
    """The first field with this path, in which * is the first new row."""
    for name, field in fields_of(pdf).items():
        own_path = re.sub(r"\+\d+", "*", field.get("path", ""))
        if (own_path, field.get("option", "")) == (path, option):
            return name
    raise LookupError(path)


def beside(pdf, name, label):
    """The first field with this label that comes after the field `name`."""
    fields = list(fields_of(pdf).items())
    after = fields[[each for each, _ in fields].index(name) :]
    return next(each for each, field in after if field["label"] == label)


def test_adventurers_skills_and_weapons(folder):
    hero = make("adventurers", stats={"strength": 1, "agility": 3})
    pdf = Job((hero,), fillable=True).render(GAMES).pdf
    modifier = at(pdf, "weapons.*.modifier")
    spear = {at(pdf, "weapons.*.name"): "Spear", at(pdf, "weapons.*.stat", "agility"): True}
    coat = {at(pdf, "armor.*.name"): "Coat", at(pdf, "armor.*.defense"): "2"}
    rounds = [
        {**spear, modifier: "1", at(pdf, "skills.*.name"): "Lore"},
        {modifier: "-2", **coat, at(pdf, "armor.*.worn"): True},
    ]
    seen, saved = typed_in_pdf_js(folder, "rows.pdf", pdf, rounds)
    # An attack is the stat and the modifier. Defense is Agility and the armor that is worn.
    attack, defense = beside(pdf, modifier, "Attack"), named(pdf, "Defense")
    assert [(shown[attack], shown[defense]) for shown in seen] == [("4", "3"), ("1", "5")]
    (returned,) = read_pdf(saved, GAMES)
    assert returned.remarks == ()
    assert returned.character == edits.revised(
        hero,
        weapons=[{"name": "Spear", "stat": "agility", "modifier": -2}],
        armor=[{"name": "Coat", "defense": 2, "worn": True}],
        skills=[{"name": "Lore"}],
    )


def test_arkanthia_s_abilities(folder):
    hero, chance = example("arkanthia"), random.Random(1)
    pdf = Job((hero,), fillable=True).render(GAMES).pdf
    fields, known = fields_of(pdf), hero.abilities[0]
    trained, climbing = at(pdf, "abilities.0.value"), named(pdf, "Climbing, trained")
    values = [(chance.randint(1, 40), chance.randint(1, 40)) for _ in range(3)]
    rounds = [{trained: str(first), climbing: str(second)} for first, second in values]
    seen, saved = typed_in_pdf_js(folder, "abilities.pdf", pdf, rounds)
    derived = {n: f["key"] for n, f in fields.items() if f["way"] == "derived" and "key" in f}
    assert {"action", "ability:Climbing", f"ability:{known.name}"} <= set(derived.values())
    for (first, second), shown in zip(values, seen, strict=True):
        new = {"name": "Climbing", "talent": "action", "value": second}
        expected = edits.append(edits.put(hero, "abilities.0.value", first), "abilities", new)
        evaluation = evaluate(expected)
        assert {n: shown[n] for n in derived} == {n: str(evaluation[k]) for n, k in derived.items()}
    (returned,) = read_pdf(saved, GAMES)
    assert (returned.character.abilities, returned.remarks) == (expected.abilities, ())


def test_arrgs_s_skills_and_options_and_what_the_page_shows(folder):
    hero = make("arrgs", name="Ann", abilities={"strength": 2})
    pdf = Job((hero,), fillable=True).render(GAMES).pdf
    added, total = at(pdf, "options.*.vitality"), named(pdf, "Total Vitality")
    rank, strength = named(pdf, "Athletics rank"), named(pdf, "Strength")
    texts = {at(pdf, "armour.*.name"): COAT, at(pdf, "options.*.name"): "Tough", rank: "3"}
    rounds = [{**texts, added: "5"}, {added: "1 2"}, {added: "12"}]
    seen, saved = typed_in_pdf_js(folder, "options.pdf", pdf, rounds)
    before = evaluate(hero)["vitality"]
    assert [shown[total] for shown in seen] == [str(before + 5), "", str(before + 12)]

    looks = json.loads((folder / "options.pdf.looks.json").read_bytes())
    assert [name for name, look in looks.items() if look["cut"]] == []
    assert min(looks[name]["size"] for name in (total, strength, named(pdf, "Name"))) > 10
    assert not_shown(saved, {**texts, added: "12", total: str(before + 12)}) == []

    (returned,) = read_pdf(saved, GAMES)
    assert returned.remarks == ()
    assert evaluate(returned.character)["rank:Athletics"] == 3
    assert [(each.name, each.vitality) for each in returned.character.options] == [("Tough", 12)]
