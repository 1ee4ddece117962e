"""Making pocket sheets, and reading them as a browser without scripts would."""

import json
from html.parser import HTMLParser

from herofolio_desktop.exports import pocket_page
from herofolio_rules.printed.pocket_save import ELEMENT_ID
from herofolio_sheets.options import Options
from support.games import GAMES


def page_of(character, **options):
    return pocket_page(character, GAMES, Options(**options))


class Page(HTMLParser):
    """`text` is what can be read, and `reasons` what a tap on a number adds."""

    def __init__(self, content):
        super().__init__()
        self.tags, self.reasons, self._pieces, self._inside = [], [], [], None
        self.feed(content.decode())
        self.text = " ".join(" ".join(self._pieces).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self._inside = (tag, dict(attrs).get("id"))
        self.reasons += [value for name, value in attrs if name == "data-why"]

    def handle_endtag(self, tag):
        self._inside = None

    def handle_data(self, data):
        if self._inside == ("script", ELEMENT_ID):
            self.save, self.save_text = json.loads(data), data
        elif not self._inside or self._inside[0] not in ("script", "style"):
            self._pieces.append(data)


def played(content, changes, *saves, time=1.0):
    """The page as Send back writes it, with these `changes` by each field's label."""
    page = Page(content)
    names = {field["label"]: name for name, field in page.save["sheet"]["fields"].items()}
    values = {names[label]: value for label, value in changes.items()}
    save = page.save | {"values": values, "saves": saves or ["first"], "time": time}
    return content.replace(page.save_text.encode(), json.dumps(save).encode())
