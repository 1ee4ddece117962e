"""Edits that change several fields at once. Each returns a new character."""

from collections.abc import Iterable

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.model import folded
from herofolio_rules.games.ars_memoria.book import (
    PARENTS,
    STATS,
    SUGGESTED_EVASION,
    Attribute,
    PathKind,
    Resource,
)
from herofolio_rules.games.ars_memoria.creation.tree import PathTree
from herofolio_rules.games.ars_memoria.model import (
    ArsMemoriaCharacter,
    Bond,
    Constellation,
    Path,
    Power,
    Skill,
)


def take_constellation(
    character: ArsMemoriaCharacter, constellation: Constellation
) -> ArsMemoriaCharacter:
    """Take a constellation and its values. Stats that match their pair already aren't swapped."""
    for attribute in Attribute:
        if not has_pair(character, constellation, attribute):
            character = set_pair(character, attribute, constellation.pair(attribute))
    return edits.put(character, "constellation", constellation)


def has_pair(
    character: ArsMemoriaCharacter, constellation: Constellation, attribute: Attribute
) -> bool:
    """Say whether an attribute's two stats are the constellation's pair, either way round."""
    scores = [character.stats.of(stat) for stat in STATS[attribute]]
    return sorted(scores) == sorted(constellation.pair(attribute))


def set_pair(
    character: ArsMemoriaCharacter, attribute: Attribute, pair: tuple[int, int]
) -> ArsMemoriaCharacter:
    """Set an attribute's two stats, in the order that the book lists them."""
    scores = {stat.value: score for stat, score in zip(STATS[attribute], pair, strict=True)}
    return edits.put(character, "stats", edits.revised(character.stats, **scores))


def swap_pair(character: ArsMemoriaCharacter, attribute: Attribute) -> ArsMemoriaCharacter:
    """Exchange the values of an attribute's two stats."""
    first, second = (character.stats.of(stat) for stat in STATS[attribute])
    return set_pair(character, attribute, (second, first))


def parents_for(character: ArsMemoriaCharacter, kind: PathKind) -> tuple[str, ...]:
    """The names of the paths that one of this kind may sit under."""
    names = (path.name for path in character.paths if path.kind in PARENTS[kind])
    return tuple(dict.fromkeys(name for name in names if name.strip()))


def take_path(
    character: ArsMemoriaCharacter, path: Path, offered: Iterable[Path] = ()
) -> ArsMemoriaCharacter:
    """Add `path`. Any path above it that the character lacks is taken from `offered` first."""
    known = {folded(entry.name): entry for entry in offered}
    owned = {folded(entry.name) for entry in (*character.paths, path)}
    chain = [path]
    parent = folded(path.parent or "")
    while parent in known and parent not in owned:
        owned.add(parent)
        chain.append(known[parent])
        parent = folded(known[parent].parent or "")
    return edits.append(character, "paths", *reversed(chain))


def add_under(character: ArsMemoriaCharacter, index: int, kind: PathKind) -> ArsMemoriaCharacter:
    """Add an unnamed path under the one at `index`, paid in the same kind of point."""
    parent = character.paths[index]
    return edits.append(character, "paths", Path(kind=kind, parent=parent.name, pays=parent.pays))


def rename_path(character: ArsMemoriaCharacter, index: int, name: str) -> ArsMemoriaCharacter:
    """Rename a path so that the paths under it, its talents and its weapons stay with it.

    They are tied by name, so call this with the finished name: one that is half typed may be
    another path's.
    """
    tree = PathTree(character.paths)
    paths = [
        edits.put(path, "parent", name) if parent == index else path
        for path, parent in zip(character.paths, tree.parents, strict=True)
    ]
    paths[index] = edits.put(paths[index], "name", name)
    talents = tuple(
        edits.put(talent, "path", name) if tree.find(talent.path) == index else talent
        for talent in character.talents
    )
    weapons = tuple(
        edits.put(weapon, "path", name) if tree.find(weapon.path) == index else weapon
        for weapon in character.weapons
    )
    return edits.revised(character, paths=tuple(paths), talents=talents, weapons=weapons)


def suggest_evasion(character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
    """Set the evasion that we suggest, for a table that has no number of its own."""
    evasion = SUGGESTED_EVASION + max(character.stats.dexterity, 0)
    return edits.put(character, "evasion", min(evasion, limits.NUMBER))


def take_skills(character: ArsMemoriaCharacter, skills: Iterable[Skill]) -> ArsMemoriaCharacter:
    """Add those of a group's skills that the character lacks, while the list has room."""
    owned = {folded(skill.name) for skill in character.skills}
    new = {folded(skill.name): skill for skill in skills if folded(skill.name) not in owned}
    room = limits.LIST_ITEMS - len(character.skills)
    return edits.append(character, "skills", *list(new.values())[:room])


def bond(character: ArsMemoriaCharacter, power: Power) -> ArsMemoriaCharacter:
    """Hold the bond of a trait or technique."""
    held = Bond(name=power.name, amount=power.bonds.amount, resource=power.bonds.resource)
    return edits.append(character, "bonds", held)


def release(character: ArsMemoriaCharacter, name: str) -> ArsMemoriaCharacter:
    """Release the bonds that the trait or technique of this name holds."""
    held = (i for i, bond in enumerate(character.bonds) if folded(bond.name) == folded(name))
    return edits.without(character, "bonds", held)


def release_all(character: ArsMemoriaCharacter, resource: Resource) -> ArsMemoriaCharacter:
    """Release every bond on one resource."""
    held = (i for i, bond in enumerate(character.bonds) if bond.resource is resource)
    return edits.without(character, "bonds", held)
