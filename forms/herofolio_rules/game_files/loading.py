"""Reading a game file from end to end, into what a character carries as its `definition`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from herofolio_rules.documents.carried_game import Fields
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.model import checked_type, folded
from herofolio_rules.evaluation.ledger import CarriedRules, Ledger
from herofolio_rules.evaluation.results import Evaluation, Line
from herofolio_rules.game_files import toml_text
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.budgets import granted, replacing
from herofolio_rules.game_files.checking import check_character
from herofolio_rules.game_files.cross_checks import cross_check
from herofolio_rules.game_files.defining import define_values
from herofolio_rules.game_files.description import GameFile, Text
from herofolio_rules.game_files.fields import FieldChecker
from herofolio_rules.game_files.mistakes import BadGameFile, Found, Mistake, Mistakes, suggestion
from herofolio_rules.game_files.program import Program
from herofolio_rules.game_files.reading import describe
from herofolio_rules.game_files.rewording import Rewording
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.text.wording import listed, quoted
from herofolio_rules.tuning.garbage import uncollected

# The built-in games by their ids, each behind a call so that only the one extended is loaded.
Bases = Mapping[str, Callable[[], BaseGame]]


class LoadedGame(CarriedRules):
    """A game file's text without its comments, and all that was read from it."""

    program: Program

    @property
    def game(self) -> GameFile:
        return self.program.game

    def checked_fields(self, held: Mapping[str, object], *, set_aside: bool) -> Fields:
        return FieldChecker(self.program, set_aside=set_aside).fields(held)

    def given_to(self, document: Doc, /) -> Doc:
        # Only now, as it builds the models of an encounter, which a sheet has no need of.
        from herofolio_rules.game_files.former_keys import with_keys_followed

        old = document.definition.game if isinstance(document.definition, LoadedGame) else None
        return with_keys_followed(old, self.game, self, document)

    def is_long_text(self, keys: Sequence[str]) -> bool:
        scope = self.game.scopes.get(".".join(keys[:-1]))
        thing = scope.by_key.get(folded(keys[-1])) if scope else None
        return isinstance(thing, Text) and thing.long

    def define(self, character: Character, ledger: Ledger) -> None:
        define_values(self.program, character, ledger)

    def granted(self, character: Character, ledger: Ledger, key: str) -> list[Line] | None:
        if key not in self.program.base.budgets or not self.game.budgets:
            return None
        standing = Standing(self.program, character, ledger.calculator)
        budget = replacing(standing, key)
        return granted(standing, budget) if budget else None

    def check(self, character: Character, ledger: Ledger) -> None:
        check_character(Standing(self.program, character, ledger.calculator), ledger)

    def rewording(self, character: Character) -> Callable[[str], str] | None:
        rewording = Rewording(self.program, character)
        return rewording.apply if rewording else None


@uncollected()
def load_game(text: str, bases: Bases) -> LoadedGame:
    """Read a game file's text, or raise a `BadGameFile` that has each mistake and its line."""
    text = toml_text.with_plain_lines(text)
    tree = toml_text.parsed(text)
    with _finding_lines(text) as mistakes:
        game = describe(tree, mistakes)
        program = Program(game, _base_of(game, bases), mistakes)
        cross_check(program, mistakes)
    loaded = LoadedGame(toml_text.without_comments(text))
    loaded.program = program
    loaded.id, loaded.game_title, loaded.version = game.id, game.title, game.version
    loaded.extends = game.extends
    return loaded


def game_of(character: Character) -> LoadedGame:
    """The game file that a character carries."""
    return checked_type(character.definition, LoadedGame)


def standing_of(character: Character, evaluation: Evaluation) -> Standing:
    """How the things of its game file stand for a character, be that a game or a hack."""
    return Standing(game_of(character).program, character, evaluation.calculator)


def _base_of(game: GameFile, bases: Bases) -> BaseGame:
    if game.id in bases:
        use = f'To change that game, take another id and add extends = "{game.id}".'
        raise Mistake(("id",), f"{quoted(game.id)} is the id of a built-in game. {use}")
    if not game.extends:
        return BaseGame()
    if game.extends not in bases:
        found = f"but found {quoted(game.extends)}.{suggestion(game.extends, bases)}"
        raise Mistake(("extends",), f"expected {listed(list(bases), 'or')}, {found}")
    return bases[game.extends]()


@contextmanager
def _finding_lines(text: str) -> Iterator[Mistakes]:
    """Turn the mistakes made inside this block into one error, in the order of their lines."""
    mistakes = Mistakes()
    try:
        yield mistakes
        return
    except Mistake as last:
        found = [*mistakes.found, last]
    except Mistakes:
        found = mistakes.found
    lines = toml_text.lines_of(text) if any(each.place for each in found) else {}
    told = [Found(toml_text.line_of(each.place, lines), each.place, each.cause) for each in found]
    raise BadGameFile(*sorted(dict.fromkeys(told), key=lambda each: each.line))
