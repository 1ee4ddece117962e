"""Our own files, damaged: each gives a result that can be used, or a message.

HEROFOLIO_FUZZ=300 asks for that many rounds in place of two. A round of one sample damages it
afresh until something reads, and its seed is printed if it fails.
"""

import json
import os
import random
from contextlib import suppress
from functools import cache

import pytest

from herofolio_desktop import storage
from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import LibraryIndex
from herofolio_desktop.library.recovery import find_drafts
from herofolio_desktop.library.settings import Settings
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits, files, kinds
from herofolio_rules.documents.character import is_player_character
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.documents.packs import Pack, pack_bytes
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.parties import evaluate_member
from herofolio_rules.games.adventurers.play import resting, stored_hit
from herofolio_rules.games.arium.play import rolling as arium
from herofolio_rules.games.arium.play_state import Attempt
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter import harm, roster, turns
from herofolio_rules.play.encounter.scene import Scene
from herofolio_sheets.paper import Paper
from robust import mutations, pdfs
from support.characters import FIXTURES, example
from support.finishing import finished
from support.games import GAMES, RULES, evaluate, rules_of

ROUNDS = int(os.environ.get("HEROFOLIO_FUZZ", 2))
SAMPLES = FIXTURES / "format-1"
TRIES = 30
TYPED = ["", "x", "7", "-100000", "100000", "9" * 5000, "1e3", "\0", "٣", "a\rb", "W" * 1001]
# What the tray offers next, from a state of play that the file holds.
SEQUELS = {
    "arium": [arium.add_die, lambda c, dice: arium.make_test(c, Attempt(purpose="extended"), dice)],
    "adventurers": [lambda c, dice: stored_hit.take(c), lambda c, dice: resting.sleep(c)],
}


def readings(name, read):
    """What `read(mutate, chance)` gives in each round. The rounds take turns at bytes and JSON."""
    results = 0
    for round in range(ROUNDS):
        print("seed:", seed := f"{name} {round}")
        random.seed(seed)  # For the dice.
        chance = random.Random(seed)
        for _ in range(TRIES):
            try:
                result = read((mutations.of_bytes, mutations.of_json)[round % 2], chance)
            except HerofolioError as error:
                assert len(str(error)) < 1000
            else:
                results += 1
                yield result, chance
                break
    assert results, "Every damaged file was refused, so nothing was tried with what it holds."


def test_the_fuzz_tests_fail_when_every_input_is_refused():
    def refuse(mutate, chance):
        raise HerofolioError("No.")

    with pytest.raises(AssertionError, match="Every damaged file was refused"):
        list(readings("refused", refuse))


def use(thing, chance):
    if isinstance(thing, Pack):
        return use_pack(thing)
    assert kinds.read_any(files.to_bytes(thing), RULES) == thing
    rules, evaluation = rules_of(thing), evaluate(thing)
    rules.tagline(thing)
    differences(type(thing)(game=thing.game), thing)
    for problem in evaluation.problems[:5]:
        for fix in problem.fixes:
            with suppress(HerofolioError):
                fix.apply(thing)
    if isinstance(thing, Party):
        return evaluate_member(RULES[thing.game](), thing, example(thing.game))
    if isinstance(thing, Encounter):
        return fight(thing)
    if is_player_character(thing):
        GAMES[thing.game].gains(finished(thing, 1))
        fight(Encounter(game=thing.game), edits.put(thing, "id", "hero"))
        for sequel in SEQUELS.get(thing.game, ()):
            with suppress(HerofolioError):
                sequel(thing, Dice())
    option = chance.choice(["ink_saver", "pencil", "fillable", "booklet", "journal", "summary"])
    return Job((thing,), chance.choice(list(Paper)), **{option: True}).render(GAMES)


def use_pack(pack):
    assert kinds.read_any(pack_bytes(pack), RULES).name == pack.name
    for category in RULES[pack.game]().categories:
        for entry in pack.on(category):
            category.summary(category.shared(entry))
    evaluate(random_character(GAMES[pack.game], 1, [pack]))


def fight(encounter, *party):
    game, dice = encounter.game, Dice()
    combat = GAMES[game].combat()
    scene = Scene(RULES[game](), combat, encounter, {})
    scene = roster.add_characters(scene, party, Side.PARTY, dice)
    everyone = range(len(scene.standings))
    for act, *arguments in (
        (turns.next_turn, dice),
        (turns.start, dice),
        (harm.hurt, everyone, 2),
        (harm.heal, everyone, 1),
        (turns.next_turn, dice),
        (turns.end, dice),
    ):
        with suppress(HerofolioError):
            scene = act(scene, *arguments)


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("*.herofolio*")))
def test_characters_packs_parties_fodder_and_encounters(name):
    data = (SAMPLES / name).read_bytes()
    for thing, chance in readings(name, lambda m, chance: kinds.read_any(m(data, chance), RULES)):
        use(thing, chance)


@cache
def fillable(game):
    return Job((example(game),), fillable=True).render(GAMES).pdf


@pytest.mark.parametrize("game", GAMES)
def test_a_pdf_and_what_it_holds(game):
    attached = pdfs.inside(fillable(game))
    sheet = json.loads(attached[pdfs.FIELDS])["sheets"][pdfs.CHARACTER]

    def read(mutate, chance):
        # A few fields, so that those which are damaged are also those which were typed in.
        fields = dict(chance.sample(list(sheet["fields"].items()), 12))
        manifest = {"format": 1, "sheets": {pdfs.CHARACTER: sheet | {"fields": fields}}}
        parts = attached | {pdfs.FIELDS: json.dumps(manifest).encode()}
        typed = [(name, chance.choice(TYPED)) for name in fields]
        if mutate is mutations.of_bytes:
            whole = fillable(game) if chance.random() < 0.2 else pdfs.holding(parts, typed)
            return read_pdf(mutate(whole, chance), GAMES)
        name = chance.choice([pdfs.CHARACTER, pdfs.FIELDS, pdfs.FIELDS])
        return read_pdf(pdfs.holding(parts | {name: mutate(parts[name], chance)}, typed), GAMES)

    for (returned,), chance in readings(game, read):
        use(returned.character, chance)


@pytest.mark.parametrize("way", ["text", "choice", "total"])
@pytest.mark.parametrize("path", ["game", "table", "boons.9.name", "boons.+1", "__class__"])
def test_a_field_that_leads_nowhere_is_reported(way, path):
    field = {"way": way, "path": path, "option": "chess"}
    manifest = {"format": 1, "sheets": {pdfs.CHARACTER: {"fields": {"s1_a": field}}}}
    parts = {pdfs.CHARACTER: b'{"game": "arium"}', pdfs.FIELDS: json.dumps(manifest).encode()}
    (returned,) = read_pdf(pdfs.holding(parts, [("s1_a", "7")]), GAMES)
    assert (returned.character, len(returned.remarks)) == (returned.printed, 1)


@pytest.mark.parametrize("name", ["party.herofolio", "encounter.herofolio", "arium.herofolio-pack"])
def test_a_pdf_that_holds_something_without_a_sheet_gets_a_message(name):
    with pytest.raises(HerofolioError, match="not a character"):
        read_pdf(pdfs.holding({pdfs.CHARACTER: (SAMPLES / name).read_bytes()}), GAMES)


@pytest.mark.parametrize("original", ["a\0b", "\ud800"])
def test_a_draft_whose_file_has_an_impossible_name_is_still_offered(tmp_path, original):
    about = json.dumps({"name": "Ann", "original": original})
    (tmp_path / "a.draft").write_text(about + '\n{"game": "arium"}')
    (found,) = find_drafts(tmp_path)
    assert kinds.read_any(found.read(), RULES).game == "arium"
    with suppress(HerofolioError):
        storage.load_document(found.original or found.file, GAMES)


def test_settings_the_index_and_drafts(home):
    library = Library(home)
    library.add("Ann", (SAMPLES / "fodder.herofolio").read_bytes())
    list(LibraryIndex(home, library, GAMES).scan([]))
    index, settings, draft = home / "cache/index.json", home / "settings.json", home / "a.draft"
    sound = {index: index.read_bytes(), settings: (SAMPLES / "settings.json").read_bytes()}
    about, _, character = (SAMPLES / "recovery.draft").read_bytes().partition(b"\n")

    def read(mutate, chance):
        for file, data in sound.items():
            file.write_bytes(mutate(data, chance))
        draft.write_bytes(mutate(about, chance) + b"\n" + mutate(character, chance))
        stored, cards = Settings(home), LibraryIndex(home, library, GAMES)
        list(cards.scan(stored["recent"]))
        assert len(cards.in_library()) == 1
        stored.remember(draft)
        (found,) = find_drafts(home)
        with suppress(HerofolioError):
            storage.load_document(found.original or draft, GAMES)
        return kinds.read_any(found.read(), RULES)

    for thing, chance in readings("home", read):
        use(thing, chance)
