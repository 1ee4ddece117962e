"""Fillable sheets in a real viewer: pdf.js, in headless Chromium. Run with `-m viewer`."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from herofolio_desktop.games import GAMES, evaluate
from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files import read_pdf
from herofolio_rules import edits
from support.characters import example, make
from support.forms import fields_of, named, widgets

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


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("viewer")
    for name in ("package.json", "viewer.html", "drive.mjs"):
        shutil.copy(Path(__file__).parent / name, folder)
    install = [shutil.which("npm"), "install", "--no-audit", "--no-fund", "--omit=optional"]
    subprocess.run(install, cwd=folder, check=True)
    return folder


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
    pdf = Job((game if blank else hero,), fillable=True).render().pdf
    fields, (place, span, _) = fields_of(pdf), ATTRIBUTES[game]
    inputs = {key: named(pdf, key.title()) for key, _ in getattr(hero, place)}
    totals = [{key: chance.randint(*span) for key in inputs} for _ in range(4)]
    first = {"Name": NAME, **(ON_A_BLANK.get(game, {}) if blank else {})}
    rounds = [{inputs[key]: str(n) for key, n in each.items()} for each in totals]
    rounds[0] |= {named(pdf, label): value for label, value in first.items()}
    file = f"{game}-{blank}.pdf"
    (folder / file).write_bytes(pdf)
    (folder / "plan.json").write_text(json.dumps([{"file": file, "rounds": rounds}]))
    subprocess.run(["node", "drive.mjs", shutil.which("chromium")], cwd=folder, check=True)

    derived = {n: f["key"] for n, f in fields.items() if f["way"] == "derived" and "key" in f}
    if blank:
        scripted = {widget["/T"] for widget in widgets(pdf) if "/AA" in widget}
        derived = {name: key for name, key in derived.items() if name in scripted}
    assert len(derived) >= 6
    for typed, shown in zip(
        totals, json.loads((folder / f"{file}.json").read_bytes()), strict=True
    ):
        evaluation = evaluate(with_totals(hero, typed))
        assert {n: shown[n] for n in derived} == {n: str(evaluation[k]) for n, k in derived.items()}

    (returned,) = read_pdf((folder / f"saved-{file}").read_bytes())
    assert returned.remarks == ()
    assert returned.character == edits.put(with_totals(hero, totals[-1]), "name", NAME)
