"""Merging two edits of one text: line by line, and word by word where both changed a line."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from herofolio_rules.records import record
from herofolio_rules.text.matching import gaps, matches, matching_ends

_WORD = re.compile(r"\S+|\s+")
_END_OF_SENTENCE = (".", "!", "?", "…", "。")


class Readings(NamedTuple):
    """The merged text, with the passages that both changed read in each of three ways."""

    here: str
    there: str
    both: str

    @property
    def agreed(self) -> bool:
        return self.here == self.there


@record
class _Edit:
    """One side put `new` in the place of the lines or words from `start` up to `end`."""

    start: int
    end: int
    new: list[str]
    by_here: bool


class _Passage(NamedTuple):
    """A stretch of the common text, and what each side has in its place."""

    common: list[str]
    here: list[str]
    there: list[str]

    @property
    def agreed_text(self) -> list[str] | None:
        """What it becomes, unless the two sides changed it in different ways."""
        if self.here == self.common:
            return self.there
        if self.there in (self.common, self.here):
            return self.here
        # One side may only have added something at an end, where the other has added it too.
        for adder, other in ((self.here, self.there), (self.there, self.here)):
            size = len(adder) - len(self.common)
            at_end = adder == self.common + other[-size:]
            at_start = adder == other[:size] + self.common
            if self.common and size > 0 and (at_end or at_start):
                return other
        return None


def merge_texts(common: str, here: str, there: str) -> Readings:
    """Edits in different places are all made, and lines that both sides added are all kept."""
    if not common:
        return _whole_lines(here, there)
    # A break at the very end would count as a last, empty line that both sides may write on.
    here_changed_the_end = here.endswith("\n") != common.endswith("\n")
    ends_in_break = (here if here_changed_the_end else there).endswith("\n")
    parts = []
    for passage in _passages(_lines_of(common), _lines_of(here), _lines_of(there)):
        lines = passage.agreed_text
        if lines is None and not passage.common:
            lines = _all_lines(passage.here, passage.there)
        if lines is None and passage.here and passage.there:
            lines = _merge_words(*map("\n".join, passage))
        if lines is None:
            parts.append((passage.here, passage.there, _all_lines(passage.here, passage.there)))
        else:
            parts.append((lines, lines, lines))
    ending = "\n" if ends_in_break else ""
    readings = (chain.from_iterable(reading) for reading in zip(*parts, strict=True))
    return Readings(*("\n".join(lines) + ending for lines in readings))


def _lines_of(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def _whole_lines(here: str, there: str) -> Readings:
    """Both wrote where there was nothing. They agree only if one has all the other's lines."""
    both = all_of(here, there)
    return Readings(both, both, both) if both in (here, there) else Readings(here, there, both)


def all_of(here: str, there: str) -> str:
    """The lines of two texts, with those that they share only once."""
    if not here or not there:
        return here or there
    return "\n".join(_all_lines(here.split("\n"), there.split("\n")))


def _all_lines(here: list[str], there: list[str]) -> list[str]:
    lines, done = [], 0
    for gap in gaps(matches(here, there), len(here), len(there)):
        lines += [*here[done : gap.old.stop], *there[gap.new.start : gap.new.stop]]
        done = gap.old.stop
    return lines + here[done:]


def _merge_words(common: str, here: str, there: str) -> list[str] | None:
    """The merged lines, or None if both sides changed the same words."""
    merged: list[str] = []
    for passage in _passages(_WORD.findall(common), _WORD.findall(here), _WORD.findall(there)):
        words = passage.agreed_text
        if words is None and not passage.common:
            words = _both_additions(merged, passage.here, passage.there)
        if words is None:
            return None
        # One side may have removed the space after which the other has gone on writing.
        if merged and words and not (merged[-1].isspace() or words[0].isspace()):
            merged.append(" ")
        merged += words
    return "".join(merged).split("\n")


def _both_additions(before: list[str], here: list[str], there: list[str]) -> list[str] | None:
    """Two additions at one spot are both kept if each starts a sentence or a line."""
    if _contains(here, there):
        return here
    if _contains(there, here):
        return there
    if here[0].startswith("\n") != there[0].startswith("\n"):
        return there + here if here[0].startswith("\n") else here + there
    after_sentence = "".join(before[-2:]).rstrip().endswith(_END_OF_SENTENCE)
    if (after_sentence or here[0].startswith("\n")) and (here[-1].isspace() or there[0].isspace()):
        return here + there
    return None


def _contains(longer: list[str], shorter: list[str]) -> bool:
    """Whether `longer` starts or ends with `shorter`."""
    return shorter in (longer[: len(shorter)], longer[-len(shorter) :])


def _passages(common: list[str], here: list[str], there: list[str]) -> Iterator[_Passage]:
    """The whole of `common`, cut so that edits which overlap are in one passage."""
    edits = [*_edits(common, here, by_here=True), *_edits(common, there, by_here=False)]
    groups: list[list[_Edit]] = []
    end = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if groups and (edit.start < end or _same_addition(groups[-1][-1], edit)):
            groups[-1].append(edit)
        else:
            groups.append([edit])
        end = max(end, edit.end)
    done = 0
    for group in groups:
        start, end = group[0].start, max(edit.end for edit in group)
        untouched = common[done:start]
        yield _Passage(untouched, untouched, untouched)
        ours = _edited(common, start, end, [edit for edit in group if edit.by_here])
        theirs = _edited(common, start, end, [edit for edit in group if not edit.by_here])
        yield _Passage(common[start:end], ours, theirs)
        done = end
    yield _Passage(common[done:], common[done:], common[done:])


def _same_addition(first: _Edit, second: _Edit) -> bool:
    """Whether two edits that only touch add at one spot, or may both be adding the same thing."""
    if first.end != second.start:
        return False
    if first.start == second.end:
        return True
    one_only_adds = first.start == first.end or second.start == second.end
    return one_only_adds and any(part.strip() for part in set(first.new) & set(second.new))


def _edits(common: list[str], side: list[str], *, by_here: bool) -> Iterator[_Edit]:
    # Spaces and empty lines are all alike, so they only count as matches beside one of substance.
    old = [i for i, part in enumerate(common) if part.strip()]
    new = [j for j, part in enumerate(side) if part.strip()]
    solid = matches([common[i] for i in old], [side[j] for j in new])
    found = {old[i]: new[j] for i, j in solid.items()}
    for gap in list(gaps(found, len(common), len(side))):
        found |= matching_ends(common, side, gap)
    for gap in gaps(found, len(common), len(side)):
        yield _Edit(gap.old.start, gap.old.stop, side[gap.new.start : gap.new.stop], by_here)


def _edited(common: list[str], start: int, end: int, edits: list[_Edit]) -> list[str]:
    """The stretch of `common` from `start` up to `end`, with `edits` made in it."""
    result = []
    for edit in edits:
        result += [*common[start : edit.start], *edit.new]
        start = edit.end
    return result + common[start:end]
