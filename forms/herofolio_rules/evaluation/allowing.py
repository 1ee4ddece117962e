"""The GM's "Allow this", which turns a problem into a note."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.results import Level, Problem


def can_be_allowed(problem: Problem) -> bool:
    """A GM can allow a broken rule, or points left unspent, but not a blank such as a name."""
    if problem.level is Level.TODO:
        return problem.figure is not None
    return problem.level is Level.ERROR


def allow(document: Doc, problem: Problem) -> Doc:
    """Mark `problem` as allowed by the GM, in place of any other figure allowed there."""
    others = [
        allowance
        for allowance in document.house_rules.allowed
        if (allowance.rule, allowance.field) != (problem.rule, problem.field)
    ]
    return edits.put(document, edits.ALLOWED, (*others, problem.allowance))


def disallow(document: Doc, problem: Problem) -> Doc:
    """Take back the GM's allowance of `problem`."""
    others = [each for each in document.house_rules.allowed if each != problem.allowance]
    return edits.put(document, edits.ALLOWED, tuple(others))
