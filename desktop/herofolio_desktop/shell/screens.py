"""The screens that the menus open. Each is imported when first wanted, to keep the start quick."""

from functools import partial

from herofolio_desktop.games.game import Game
from herofolio_desktop.workspace.interface import Workspace


def show_about(workspace: Workspace) -> None:
    from herofolio_desktop.shell.help.about import About

    About(workspace.window(), workspace.services.games).run()


def show_manual(workspace: Workspace) -> None:
    from herofolio_desktop.shell.help.manual import Manual

    Manual(workspace.window(), workspace.services.games).run()


def show_tutorial(workspace: Workspace) -> None:
    """Open the manual beside the window, so that the author can work while reading."""
    from herofolio_desktop.shell.help.manual import Manual

    window = workspace.window()
    manual = window.findChild(Manual) or Manual(window, workspace.services.games)
    manual.stand_beside("making-a-game")


def show_packs(workspace: Workspace, game: Game) -> None:
    """Show the content packs, starting with those for `game`."""
    from herofolio_desktop.dialogs.pack_dialog import PackDialog

    services = workspace.services
    PackDialog(
        workspace.window(), services.games, services.packs, game.played_as, services.folder
    ).run()


def choose_among_games(workspace: Workspace) -> tuple[Game, bool] | None:
    """Show the game files. Returns one to make a character for, and whether chance should."""
    from herofolio_desktop.dialogs.games_dialog import GamesDialog
    from herofolio_desktop.workspace.taking_games import take_game_file

    services, add = workspace.services, partial(take_game_file, workspace)
    dialog = GamesDialog(
        workspace.window(), services.games, services.game_files, services.folder, add
    )
    if not dialog.run():
        return None
    if dialog.chosen:
        return dialog.chosen, dialog.by_chance
    if dialog.to_edit:
        from herofolio_desktop.workspace.making_games import edit_game_file

        edit_game_file(workspace, dialog.to_edit)
    else:
        new_game(workspace)
    return None


def new_game(workspace: Workspace) -> None:
    from herofolio_desktop.workspace.making_games import ask_for_new_game

    ask_for_new_game(workspace)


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
