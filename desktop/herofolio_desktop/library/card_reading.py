"""Making a file's card. It needs the models, so the start screen imports it only after painting."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from herofolio_desktop import log, storage
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.library.identities import identity_to_list
from herofolio_rules import limits
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.kinds import FileKind, kind_of
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError, cause_of
from herofolio_rules.evaluation.results import Evaluation, Level
from herofolio_rules.text.order import searchable, sort_key
from herofolio_rules.text.wording import counted, tidy

_THUMBNAIL = (200, 250)
_LONGEST_LINE = 200


def read_card(
    known: LibraryCard, last: LibraryCard | None, thumbnails: Path, games: GameRegistry
) -> LibraryCard:
    """Complete `known` from its file. `last` is the card that the file had before, if any."""
    player = ""
    try:
        document, _ = storage.load_document(known.path, games)
        card, player = _card_of(document, known, thumbnails, games), document.player
    except Exception as error:  # No one file may keep the others from being shown.
        card = _card_of_failure(error, known, last)
    identity = card.played_by(games)
    game = identity.title if identity else ""
    kind = "" if card.kind == FileKind.CHARACTER else card.kind
    words = f"{card.title} {card.line} {game} {player} {kind}"
    order, _ = sort_key(card.title)
    return card._replace(
        members=list(card.members),
        carried=list(card.carried),
        words=searchable(words),
        order=list(order),
    )


def _card_of_failure(error: Exception, known: LibraryCard, last: LibraryCard | None) -> LibraryCard:
    why = _one_line(cause_of(error) if isinstance(error, HerofolioError) else log.record(error))
    card = known._replace(
        name=known.path.name,
        line=why[:1].upper() + why[1:],
        level=Level.ERROR.value,
        refused=isinstance(error.__cause__, OSError),
    )
    if last:
        return card._replace(id=last.id, kind=last.kind, members=last.members)
    return card


def _card_of(
    document: Document, known: LibraryCard, thumbnails: Path, games: GameRegistry
) -> LibraryCard:
    card = known._replace(
        name=_one_line(document.name),
        game=document.game,
        id=document.id or "",
        kind=kind_of(document),
        carried=identity_to_list(games.of(document)) if document.definition else [],
    )
    if isinstance(document, Party):
        members = list(document.members)
        return card._replace(line=counted(len(members), "member"), members=members)
    rules = games.rules_of(document)
    return card._replace(
        line=_one_line(rules.tagline(document)),
        level=_worst_level(games.evaluate(document)),
        thumbnail=_write_thumbnail(document.portrait, thumbnails) if document.portrait else "",
    )


def _worst_level(evaluation: Evaluation) -> str:
    for level in (Level.ERROR, Level.TODO):
        if evaluation.count(level):
            return level.value
    return ""


def _one_line(text: str) -> str:
    return tidy(text[: limits.NAME_CHARACTERS])[:_LONGEST_LINE]


def _write_thumbnail(portrait: str, folder: Path) -> str:
    """Return the name of the portrait's thumbnail in `folder`, or "" if none can be made."""
    from herofolio_rules.pictures import portraits  # Pillow is slow to import.

    file = folder / f"{sha256(portrait.encode()).hexdigest()[:24]}.jpg"
    with suppress(OSError, HerofolioError):
        if not file.exists():
            folder.mkdir(parents=True, exist_ok=True)
            unfinished = file.with_suffix(".tmp")
            unfinished.write_bytes(portraits.as_jpeg(portraits.read_portrait(portrait), _THUMBNAIL))
            unfinished.replace(file)
        return file.name
    return ""
