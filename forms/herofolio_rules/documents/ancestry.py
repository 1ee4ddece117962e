"""Which versions a copy descends from, and so how two copies of one document are related.

A document lists its ancestors by digest, oldest first, and ends the list with itself. When its
content no longer matches the end of the list, as after an edit by hand, it is a descendant of
the version that is named there.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from itertools import takewhile
from typing import Generic

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Ancestry, Doc, Document
from herofolio_rules.records import record

# Autosave makes a version every second or so, and only the latest of those are listed. Shared
# versions are counted apart, so that no amount of typing pushes one out.
RECENT_VERSIONS = 200
SHARED_VERSIONS = 5_000

# A file holds nine digits of a visit, so the count starts again after this.
_MOST_VISITS = 999_999_999

_NOT_CONTENT = {"format", "id", "ancestry"}


class Relation(StrEnum):
    """What the copy that arrives is to the one that is here."""

    SAME = "same"
    OLDER = "older"
    NEWER = "newer"
    DIVERGED = "diverged"
    # They name no version that both descend from.
    UNRELATED = "unrelated"


@record
class Kinship(Generic[Doc]):
    """How two copies are related."""

    relation: Relation
    # The version to merge from. Copies that have diverged have none if its text is gone.
    common: Doc | None = None
    # When two homes have each merged the other's copy, both of those copies are the newest in
    # common. This is the second, and a merge can be trusted only if it is the same from either.
    rival: Doc | None = None


@record
class _Version:
    """One item of the list, written `digest.visit~excerpt*`."""

    digest: str
    # Content can come back, as when a wound is healed. Its second visit is another version.
    visit: int = 1
    # The digest of the part of this version that a sheet carried.
    excerpt: str = ""
    # It was opened, sent or received, so that another copy may well have started from it.
    shared: bool = False

    @classmethod
    def read(cls, text: str) -> "_Version":
        name, _, excerpt = text.removesuffix("*").partition("~")
        content, _, visit = name.partition(".")
        return cls(content, int(visit or 1), excerpt, shared=text.endswith("*"))

    @property
    def name(self) -> str:
        return self.digest if self.visit == 1 else f"{self.digest}.{self.visit}"

    def has(self, content: str) -> bool:
        """Whether `content` is the digest of this version, whole or as a sheet carried it."""
        return content in (self.digest, self.excerpt)

    def __str__(self) -> str:
        text = f"{self.name}~{self.excerpt}" if self.excerpt else self.name
        return f"{text}*" if self.shared else text


def digest(document: Document) -> str:
    """Twelve hex digits that stand for a document's content.

    Defaults are left out, so that a later release that adds a key finds the same digest.
    """
    tree = document.model_dump(mode="json", exclude=_NOT_CONTENT, exclude_defaults=True)
    tree["game"] = document.game
    return hashlib.sha256(json.dumps(tree, sort_keys=True).encode()).hexdigest()[:12]


class Lineage:
    """The versions that one open file has gone through, starting with the one that was loaded.

    What a merge brought in is listed in the merged document and not here, so undoing the merge
    also takes back its ancestors, and the same copy can be merged again.
    """

    _id: str | None
    # Those that this file wrote itself, and the one that it wrote last.
    _versions: list[_Version]
    _latest: _Version
    _withheld: list[str]

    def __init__(self, loaded: Document) -> None:
        self._start_from(loaded)

    def stamp(self, document: Doc, *, shared: bool = False) -> Doc:
        """`document` with its ancestry. `shared` is for a version that is printed or sent."""
        if self._id not in (None, document.id):
            self._start_from(document)
        self._id = document.id
        content, brought = digest(document), _listed_versions(document)
        versions = _joined(self._versions, brought)
        merged_in = bool(brought) and self._latest.name in _names(brought[:-1])
        if merged_in and brought[-1].has(content):
            self._latest = brought[-1]
        elif not self._latest.has(content) or self._latest.name not in _names(versions):
            self._latest = _next_visit(content, [*versions, self._latest])
            self._versions = _thinned([*self._versions, self._latest])
        if shared:
            self._latest = replace(self._latest, shared=True)
            self._versions = _ending_with(self._latest, self._versions)
        withheld = withheld_from(document)
        # A version that is restored from before a sheet was merged still lacks what that withheld.
        if not _printed_names(self._versions) <= _names(brought):
            withheld += self._withheld
        return _with_ancestry(document, _ending_with(self._latest, versions), withheld)

    def adopt(self, merged: Document) -> None:
        """Record a merge that changed no content, and that is therefore no step to undo."""
        versions = _versions_of(merged)
        self._versions = _joined(self._versions, versions)
        self._latest = versions[-1]
        self._withheld = withheld_from(merged)

    def _start_from(self, loaded: Document) -> None:
        self._id = loaded.id
        self._versions = _as_shared(_versions_of(loaded))
        self._latest = self._versions[-1]
        self._withheld = withheld_from(loaded)


def mark_as_child(document: Doc, parent: Document) -> Doc:
    """`document`, marked as the version that comes after `parent`."""
    return Lineage(parent).stamp(document)


def mark_as_sent(document: Doc) -> Doc:
    """`document`, naming itself even as a first version, so that an edit of it names its origin."""
    if document.ancestry.versions:
        return document
    return edits.put(document, "ancestry.versions", str(_Version(digest(document), shared=True)))


def first_digest(document: Document) -> str:
    """The digest of the earliest version that `document` names."""
    return _versions_of(document)[0].digest


def descends_from(document: Document, earlier: Document) -> bool:
    """Whether `earlier` is one of the ancestors of `document`."""
    return _versions_of(earlier)[-1].name in _names(_versions_of(document)[:-1])


def version_names(document: Document) -> list[str]:
    """The names of the document's ancestors, oldest first, and at the end its own."""
    return [version.name for version in _versions_of(document)]


def previous_autosave(document: Document) -> str:
    """The name of the version before `document`, if that is one which lists forget in time."""
    earlier = _versions_of(document)[:-1]
    return earlier[-1].name if earlier and not earlier[-1].shared else ""


def may_have_forgotten(document: Document) -> bool:
    """Whether the document's list of ancestors is long enough to have dropped autosaves."""
    return len(_listed_versions(document)) >= RECENT_VERSIONS


def forgotten_since(
    here: Document, there: Document, previous: Mapping[str, Collection[str]]
) -> set[str]:
    """The autosaves that `here` no longer lists, back to the last version that both copies list.

    `previous` has what `previous_autosave` said of each version when that was saved.
    """
    ours, theirs = version_names(here), set(version_names(there))
    waiting = list(takewhile(lambda name: name not in theirs, reversed(ours)))
    seen = set(ours)
    while waiting:
        unseen = set(previous.get(waiting.pop(), ())) - seen
        seen |= unseen
        waiting += unseen
    return seen - set(ours)


def mark_as_excerpt(whole: Document, part: Doc, places: Iterable[str]) -> Doc:
    """`part`, marked as the version `whole` with the texts and lists at `places` left out."""
    versions = _versions_of(whole)
    versions[-1] = replace(versions[-1], excerpt=digest(part), shared=True)
    return _with_ancestry(part, versions, [*withheld_from(whole), *places])


def withheld_from(document: Document) -> list[str]:
    """The places that were left out of a sheet that this copy came through."""
    return [place for place in document.ancestry.withheld.split(",") if place]


def completes(whole: Document, partial: Document) -> bool:
    """Whether `whole` has what was left out of every sheet that `partial` came through."""
    if withheld_from(whole) or not withheld_from(partial):
        return False
    return _printed_names(_versions_of(partial)) <= _names(_versions_of(whole))


def mark_as_merge(merged: Doc, here: Document, there: Document) -> Doc:
    """`merged`, marked as a descendant of both copies."""
    ours, theirs = _as_shared(_versions_of(here)), _as_shared(_versions_of(there))
    versions, content = _joined(ours, theirs), digest(merged)
    if ours[-1].has(content) and theirs[-1].name in _names(ours):
        latest = ours[-1]
    elif theirs[-1].has(content) and ours[-1].name in _names(theirs):
        latest = theirs[-1]
    else:
        latest = _next_visit(content, versions)
    whole = completes(here, there) or completes(there, here)
    withheld = [] if whole else [*withheld_from(here), *withheld_from(there)]
    return _with_ancestry(merged, _ending_with(latest, versions), withheld)


def relate(
    here: Doc, there: Doc, kept: Callable[[str], Doc | None], own: Collection[str] = ()
) -> Kinship[Doc]:
    """What `there` is to `here`, and the version to merge them from.

    `kept` finds an earlier version by its digest. `own` has the digests of versions that `here`
    is known to descend from, although its ancestry doesn't list them.
    """
    ours, theirs = _versions_of(here), _versions_of(there)
    known = _names(ours) | set(own)
    is_older, is_newer = theirs[-1].name in known, ours[-1].name in _names(theirs)
    if is_older and completes(there, here):
        return Kinship(Relation.NEWER if is_newer else Relation.DIVERGED, there)
    if withheld_from(here) and (excerpt := _other_excerpt(ours, theirs[-1])):
        # One version was sent twice, with other parts left out the second time.
        if is_newer:
            return Kinship(Relation.NEWER, here)
        if (common := kept(excerpt)) is not None:
            return Kinship(Relation.DIVERGED, common)
    if ours[-1].name == theirs[-1].name or (here == there and (is_older or not is_newer)):
        return Kinship(Relation.SAME, here)
    if is_older and not is_newer:
        return Kinship(Relation.OLDER, there)
    if is_newer and not is_older:
        return Kinship(Relation.NEWER, here)
    newest = _newest_in_common(ours, theirs, known)
    if not newest:
        return Kinship(Relation.UNRELATED)
    # An older version is no substitute: from there, a wound that one copy has healed since
    # would look like a wound that the other has just taken.
    found = [_text_of(version, kept) for version in newest]
    if any(text is None for text in found):
        return Kinship(Relation.DIVERGED)
    return Kinship(Relation.DIVERGED, *found)


def _text_of(version: _Version, kept: Callable[[str], Doc | None]) -> Doc | None:
    """The version itself, or else the part of it that a sheet carried."""
    whole = kept(version.digest)
    return kept(version.excerpt) if whole is None and version.excerpt else whole


def _other_excerpt(ours: list[_Version], version: _Version) -> str:
    """The digest of the excerpt of `version` that `ours` lists, if `version` names another."""
    listed = next((each.excerpt for each in ours if each.name == version.name), "")
    return listed if version.excerpt not in ("", listed) else ""


def _newest_in_common(
    ours: list[_Version], theirs: list[_Version], known: set[str]
) -> list[_Version]:
    """The latest ancestor of both, or two if the copies list them in opposite orders."""
    # If the copies themselves are among these, each claims to descend from the other.
    trusted = known - {ours[-1].name, theirs[-1].name}
    common = {version.name: version for version in theirs if version.name in trusted}
    if not common:
        return []
    listed = [version for version in ours if version.name in common]
    for version in listed:
        common[version.name] = _combined(common[version.name], version)
    last = next(reversed(common))
    if last in _names(listed) and last != listed[-1].name:
        return [common[last], common[listed[-1].name]]
    return [common[last]]


def _listed_versions(document: Document) -> list[_Version]:
    return [_Version.read(text) for text in document.ancestry.versions.split()]


def _versions_of(document: Document) -> list[_Version]:
    """The document's ancestors, and at the end the document itself."""
    versions, content = _listed_versions(document), digest(document)
    if versions and versions[-1].has(content):
        return versions
    return [*_as_shared(versions), _next_visit(content, versions)]


def _names(versions: Iterable[_Version]) -> set[str]:
    return {version.name for version in versions}


def _printed_names(versions: list[_Version]) -> set[str]:
    """The names of the versions of which a sheet carried only a part."""
    return _names(version for version in versions if version.excerpt)


def _next_visit(content: str, versions: list[_Version]) -> _Version:
    """A new version with the digest `content`, named unlike any in `versions`."""
    visits = [version.visit for version in versions if version.digest == content]
    return _Version(content, max(visits, default=0) % _MOST_VISITS + 1)


def _as_shared(versions: list[_Version]) -> list[_Version]:
    """The same list, with its last version marked as shared."""
    return [*versions[:-1], replace(versions[-1], shared=True)] if versions else []


def _combined(first: _Version, second: _Version) -> _Version:
    """One version, with all that two lists say about it."""
    if first == second:
        return first
    excerpt = first.excerpt or second.excerpt
    return replace(first, excerpt=excerpt, shared=first.shared or second.shared)


def _ending_with(latest: _Version, versions: list[_Version]) -> list[_Version]:
    """The list, with `latest` moved or added to its end."""
    for version in versions:
        if version.name == latest.name:
            latest = _combined(latest, version)
    return [*(version for version in versions if version.name != latest.name), latest]


def _joined(ours: list[_Version], theirs: list[_Version]) -> list[_Version]:
    """Both lists as one. A version that only `theirs` has follows the one that it follows there."""
    by_name = {version.name: version for version in ours}
    following: defaultdict[str, list[_Version]] = defaultdict(list)
    previous = ""
    for version in theirs:
        if version.name in by_name:
            by_name[version.name] = _combined(by_name[version.name], version)
            previous = version.name
        else:
            following[previous].append(version)
    joined = following[""]
    for name, version in by_name.items():
        joined += [version, *following[name]]
    return joined


def _thinned(versions: list[_Version]) -> list[_Version]:
    """The list without the oldest versions that it has no room for."""
    shared = [version for version in versions if version.shared][-SHARED_VERSIONS:]
    others = [version for version in versions if not version.shared][-RECENT_VERSIONS:]
    wanted = _names([*shared, *others])
    return [version for version in versions if version.name in wanted]


def _with_ancestry(document: Doc, versions: list[_Version], withheld: Iterable[str]) -> Doc:
    """Store the ancestry. A first version needs no list, and so stays in format 1."""
    first = len(versions) == 1 and versions[0].visit == 1 and not versions[0].excerpt
    listed = "" if first else " ".join(map(str, _thinned(versions)))
    places = ",".join(dict.fromkeys(withheld))
    if len(places) > limits.TEXT_CHARACTERS:
        # Short paths name the lists, which matter most. A text has its placeholder as well.
        places = ",".join(sorted(places.split(","), key=lambda place: place.count(".")))
        places = places[: limits.TEXT_CHARACTERS].rpartition(",")[0]
    return edits.revised(document, ancestry=Ancestry(versions=listed, withheld=places))
