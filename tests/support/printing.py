"""Exporting a party's sheets through the print screen, and reading the PDF back."""

from herofolio_desktop import storage
from support.games import GAMES


def printed_party(player):
    """The characters on the sheets that Print all makes. The party's tab must be in front."""

    def export(dialog):
        player.click("Export PDF", dialog)
        dialog.reject()

    player.expect(export, pdf := player.folder / "party.pdf")
    player.click("Print all")
    return storage.load_all(pdf, GAMES)[0]
