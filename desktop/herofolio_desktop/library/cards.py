"""Making a file's card, which needs the models and so is kept from the start screen's way."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.games import GAMES, evaluate
from herofolio_desktop.library.index import Card
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation import Level
from herofolio_rules.party import Party
from herofolio_rules.wording import counted

_THUMBNAIL = (192, 240)


def read_card(known: Card, thumbnails: Path) -> Card:
    try:
        character, _ = storage.load_document(known.path)
    except HerofolioError as error:
        why = str(error).removeprefix(f"{known.path}: ")
        return known._replace(name=known.path.name, line=why, level="error")
    card = known._replace(name=_line(character.name), game=character.game, id=character.id or "")
    if isinstance(character, Party):
        members = list(character.members)
        return card._replace(kind="party", line=counted(len(members), "member"), members=members)
    evaluation = evaluate(character)
    return card._replace(
        line=_line(GAMES[character.game].rules().tagline(character)),
        level=next(
            (level.value for level in (Level.ERROR, Level.TODO) if evaluation.count(level)), ""
        ),
        thumbnail=_thumbnail(character.portrait, thumbnails) if character.portrait else "",
    )


def _line(text: str) -> str:
    return " ".join(text[:1000].split())[:200]


def _thumbnail(portrait: str, folder: Path) -> str:
    from herofolio_rules import portraits

    file = folder / f"{sha256(portrait.encode()).hexdigest()[:24]}.jpg"
    with suppress(OSError, HerofolioError):
        if not file.exists():
            folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(portraits.as_jpeg(portraits.read_portrait(portrait), _THUMBNAIL))
        return file.name
    return ""
