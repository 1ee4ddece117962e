"""The three commonest one-click fixes."""

from herofolio_rules.documents import edits
from herofolio_rules.evaluation.results import Fix


def setting(label: str, path: str, value: object) -> Fix:
    return Fix(label, lambda character: edits.put(character, path, value))


def adding(label: str, path: str, *items: object) -> Fix:
    return Fix(label, lambda character: edits.append(character, path, *items))


def removing(label: str, path: str) -> Fix:
    return Fix(label, lambda character: edits.remove(character, path))
