"""Files that can't be read, each with words that its message must hold."""

import json


def arium(keys):
    return ('{"game": "arium", ' + keys + "}").encode()


BAD_FILES = {
    "empty": (b" \n", "empty"),
    "broken JSON": (b'{"game": "arium",\n "name": "A" "mode": 1}', "line 2, column 14"),
    "last comma": (arium('"name": "A",\n'), "comma after the last"),
    "a comment": (arium('\n// mine\n"name": "A"'), "line 2", "comments"),
    "curly quotes": (arium('"name": “A”'), "straight double quotes"),
    "two lines": (arium('"notes": "A\nB"'), "line 1", "closing quote"),
    "rich text": (b"{\\rtf1\\ansi", "plain text"),
    "cut short": (b'{"game": "arium", "name": "A', "line 1, column 27"),
    "not UTF-8": ('{"game": "arium",\n"name": "Zoë"}'.encode("cp1252"), "line 2", "UTF-8"),
    "a list": (b"[1]", "top level", "found a list"),
    "no game": (b'{"name": "A"}', "“game” is missing"),
    "unknown game": (b'{"game": "arrium"}', "at game", "Did you mean “arium”?"),
    "a pack": (b'{"kind": "pack", "game": "arium"}', "not a character"),
    "duplicate key": (
        arium('"boons": [{"name": "a", "name": "b"}]'),
        "boons[0]",
        "“name”",
        "twice",
    ),
    "unknown key": (arium('"attributes": {"mnid": 2}'), "at attributes", "Did you mean “mind”?"),
    "text for a number": (
        arium('"attributes": {"body": "five"}'),
        "attributes.body",
        "whole number",
    ),
    "true for a number": (arium('"attributes": {"body": true}'), "attributes.body", "found true"),
    "a fraction": (arium('"attributes": {"body": 2.5}'), "attributes.body", "whole number"),
    "NaN": (arium('"attributes": {"body": NaN}'), "attributes.body", "whole number"),
    "a number for text": (arium('"name": 7'), "at name", "text in quotes"),
    "text for a list": (arium('"boons": "Lucky"'), "at boons", "a list"),
    "unknown choice": (arium('"mode": "easy"'), "at mode", "hardcore", "“easy”"),
    "half a character": (arium('"name": "\\ud800"'), "at name", "half of a character"),
    "half a Skill": (b'{"game": "arrgs", "expert_skills": ["\\ud800"]}', "expert_skills[0]"),
    "newer format": (arium('"format": 99, "wings": 2'), "format 99", "Upgrade"),
    "newer game": (b'{"format": "99", "game": "later"}', "Upgrade"),
    "big number": (arium('"attributes": {"body": 100001}'), "attributes.body", "100,000"),
    "endless number": (arium('"attributes": {"body": ' + "9" * 5000 + "}"), "100,000"),
    "long name": (arium(f'"name": "{"n" * 1001}"'), "at name", "1,000"),
    "long text": (arium(f'"notes": "{"n" * 200_001}"'), "at notes", "200,000"),
    "long list": (arium(f'"boons": {json.dumps([{}] * 2001)}'), "at boons", "2,000"),
    "deep": (b"[" * 100_000, "nested"),
    "big file": (arium('"name": "A"') + b" " * 20_000_000, "20 MB"),
}
