"""Who can join an encounter, from the library, the book and the heroes' companions."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.tabs.linked_characters import (
    LinkedCharacters,
)
from herofolio_desktop.workspace.services import Services
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.picker import Offer
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Combatant, Side
from herofolio_rules.documents.kinds import FileKind
from herofolio_rules.evaluation.rules import OpponentKind
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter import roster
from herofolio_rules.play.encounter.naming import name_and_number
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.text.wording import counted


def ready_made(kind: OpponentKind | None) -> dict[str, Character]:
    """The book's own opponents, by their ids."""
    return {each.id or "": each for each in kind.ready_made} if kind else {}


class Joining:
    def __init__(
        self, services: Services, session: EncounterSession, characters: LinkedCharacters
    ) -> None:
        self._services, self._session, self._characters = services, session, characters
        rules = session.scene.rules
        self._opponents = rules.opponent() if rules.opponent else None
        self._ready_made = ready_made(self._opponents)

    def offers(self, side: Side) -> list[Offer]:
        """List who can join `side`: the library's parties or opponents first, then characters."""
        self._services.catalogue.refresh_now()
        encounter = self._session.scene.encounter
        in_library = self._services.catalogue.index.in_library()
        cards = [card for card in in_library if card.id and card.game == encounter.game]
        cards.sort(key=lambda card: card.by_name)
        offers = []
        if side is Side.PARTY:
            offers += [self._offer(card, side) for card in cards if card.kind == FileKind.PARTY]
        elif kind := self._opponents:
            offers += [self._offer(card, side) for card in cards if card.kind == kind.key]
            offers += self._from_the_book(kind)
        offers += self._companions(side)
        present = {each.character for each in encounter.combatants if not each.companion}
        for card in cards:
            if card.kind == FileKind.CHARACTER and card.id not in present:
                offers.append(self._offer(card, side))
        return offers

    def add(self, ids: Sequence[str], side: Side) -> None:
        """Bring characters and opponents into the encounter, in one step."""
        known = self._ready_made | self._characters.find(ids)
        found = [known[id] for id in ids if id in known]

        def bring_in(scene: Scene, dice: Dice) -> Scene:
            for one in found:
                if self._opponents and isinstance(one, self._opponents.rules.character):
                    scene = roster.add_opponents(scene, self._opponents, one, 1, dice)
                elif isinstance(one, scene.rules.character):
                    scene = roster.add_characters(scene, [one], side, dice)
            return scene

        self._session.roll(bring_in)
        if lost := len(ids) - len(found):
            self._services.tell(
                f"Left out: {counted(lost, 'member')} that your library lacks or can't read."
            )

    def _offer(self, card: LibraryCard, side: Side) -> Offer:
        ids = card.members if card.kind == FileKind.PARTY else [card.id]
        return Offer(card.title, card.line, card.kind.title(), partial(self.add, ids, side))

    def _companions(self, side: Side) -> list[Offer]:
        """Offer each companion that is absent, after all of a band such as hirelings at once."""
        scene = self._session.scene
        absent = [each for each in roster.absent_companions(scene) if each.side is side]
        bands: defaultdict[str, list[Combatant]] = defaultdict(list)
        for each in absent:
            if roster.is_one_of_a_band(scene, each):
                bands[name_and_number(each.name)[0]].append(each)
        groups = [
            (f"{name}: all {len(band)}", band) for name, band in bands.items() if len(band) > 1
        ]
        groups += [(each.name, [each]) for each in absent]
        return [
            Offer(title, "", "Companion", partial(self._add_companions, group))
            for title, group in groups
        ]

    def _add_companions(self, companions: Sequence[Combatant]) -> None:
        self._session.roll(lambda scene, dice: roster.add_companions(scene, companions, dice))

    def _from_the_book(self, kind: OpponentKind) -> list[Offer]:
        return [
            Offer(
                kind.unnamed(one),
                kind.rules.tagline(one),
                "From the book",
                partial(self.add, [id], Side.OPPONENTS),
            )
            for id, one in self._ready_made.items()
        ]
