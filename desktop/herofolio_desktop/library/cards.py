"""Making a file's card, which needs the models and so is kept from the start screen's way."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from herofolio_desktop import log, storage
from herofolio_desktop.games import GAMES, evaluate, rules_of
from herofolio_desktop.library.index import Card
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Level
from herofolio_rules.text.order import searchable, sort_key
from herofolio_rules.text.wording import counted

_THUMBNAIL = (200, 250)


def read_card(known: Card, last: Card | None, thumbnails: Path) -> Card:
    """Complete `known` from its file. `last` is the card that the file had before, if any."""
    player = ""
    try:
        character, _ = storage.load_document(known.path)
        card, player = _card_of(character, known, thumbnails), character.player
    except Exception as error:  # No one file may keep the others from being shown.
        card = _card_of_failure(error, known, last)
    game = GAMES[card.game].title if card.game else ""
    kind = "" if card.kind == "character" else card.kind
    words = f"{card.title} {card.line} {game} {player} {kind}"
    order, _ = sort_key(card.title)
    return card._replace(members=list(card.members), words=searchable(words), order=list(order))


def _card_of_failure(error: Exception, known: Card, last: Card | None) -> Card:
    why = str(error) if isinstance(error, HerofolioError) else log.record(error)
    why = _line(why.removeprefix(f"{known.path}: "))
    card = known._replace(name=known.path.name, line=why[:1].upper() + why[1:], level="error")
    if last:
        card = card._replace(id=last.id, kind=last.kind, members=last.members)
    return card._replace(refused=isinstance(error.__cause__, OSError))


def _card_of(character: Character, known: Card, thumbnails: Path) -> Card:
    card = known._replace(name=_line(character.name), game=character.game, id=character.id or "")
    card = card._replace(kind=kind_of(character))
    if isinstance(character, Party):
        members = list(character.members)
        return card._replace(line=counted(len(members), "member"), members=members)
    evaluation = evaluate(character)
    return card._replace(
        line=_line(rules_of(character).tagline(character)),
        level=next(
            (level.value for level in (Level.ERROR, Level.TODO) if evaluation.count(level)), ""
        ),
        thumbnail=_thumbnail(character.portrait, thumbnails) if character.portrait else "",
    )


def _line(text: str) -> str:
    return " ".join(text[:1000].split())[:200]


def _thumbnail(portrait: str, folder: Path) -> str:
    from herofolio_rules.pictures import portraits

    file = folder / f"{sha256(portrait.encode()).hexdigest()[:24]}.jpg"
    with suppress(OSError, HerofolioError):
        if not file.exists():
            folder.mkdir(parents=True, exist_ok=True)
            unfinished = file.with_suffix(".tmp")
            unfinished.write_bytes(portraits.as_jpeg(portraits.read_portrait(portrait), _THUMBNAIL))
            unfinished.replace(file)
        return file.name
    return ""
