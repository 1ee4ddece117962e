"""The screens that the menus open. Each is imported when first wanted, to keep the start quick."""

from herofolio_desktop.games.game import Game
from herofolio_desktop.workspace.interface import Workspace


def show_about(workspace: Workspace) -> None:
    from herofolio_desktop.shell.help.about import About

    About(workspace.window(), workspace.services.games).run()


def show_manual(workspace: Workspace) -> None:
    from herofolio_desktop.shell.help.manual import Manual

    Manual(workspace.window(), workspace.services.games).run()


def show_packs(workspace: Workspace, game: Game) -> None:
    """Show the content packs, starting with those for `game`."""
    from herofolio_desktop.dialogs.pack_dialog import PackDialog

    services = workspace.services
    PackDialog(workspace.window(), services.games, services.packs, game.id, services.folder).run()


def print_blank(workspace: Workspace, game: Game) -> None:
    """Show the print screen for blank sheets, starting with that of `game`."""
    from herofolio_desktop.jobs import Job
    from herofolio_desktop.print_centre.print_dialog import PrintDialog

    services = workspace.services
    job = Job((game.id,), services.paper, guide=True)
    PrintDialog(workspace.window(), services, job, services.folder / "Blank sheet.pdf").run()


def back_up(workspace: Workspace) -> None:
    from herofolio_desktop.shell.backups import whole_library

    whole_library.back_up(workspace)


def restore_backup(workspace: Workspace) -> None:
    from herofolio_desktop.shell.backups import whole_library

    whole_library.choose_and_restore(workspace)


def show_replaced_files(workspace: Workspace) -> None:
    from herofolio_desktop.shell.backups import replaced_files

    replaced_files.choose_and_restore(workspace)
