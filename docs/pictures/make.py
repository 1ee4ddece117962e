"""Makes these pictures from the real program: .venv/bin/python docs/pictures/make.py"""

import os
import subprocess
import tempfile
from pathlib import Path
from random import Random

import pypdfium2
from PIL import Image, ImageFilter

from herofolio_desktop import storage
from herofolio_desktop.exports import pocket_page
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job
from herofolio_sheets.options import Options

HERE = Path(__file__).parent
GAP, DESK = 28, "#e6e4df"
GAMES = built_in_games()


def in_the_window():
    from herofolio_desktop.app import start

    _, window = start()
    window.do("light")
    window.resize(1366, 768)
    workshop(window)
    builder(window)
    window.close()


def workshop(window):
    """The game that the tutorial makes, on the page of its track."""
    from PySide6.QtTest import QTest

    path = window.services.game_files.free_path("Ferrymen")
    path.write_bytes((HERE / "ferrymen.herofolio-game").read_bytes())
    tab = window.open_workshop(path)
    game, pages = tab.open_game, tab.preview.pages
    game.try_out(game.playable.finish(game.playable.rules().new(), Random(3), ()))
    game.show(game.draft.part_at(("values", "stamina")))
    tab.view.outline.setFocus()
    while not pages.drawn_job or pages.drawn_job.subjects != (game.character,):
        QTest.qWait(200)
    QTest.qWait(1000)
    window.grab().save(str(HERE / "workshop.png"))
    window.close_tab(tab)


def builder(window):
    from PySide6.QtTest import QTest

    editor = window.open_example(GAMES["arium"])
    editor.builder.go_to("attributes", focus=False)
    pages = editor.preview.pages
    while pages.drawn_job != editor.job:
        QTest.qWait(200)
    QTest.qWait(1000)
    window.grab().save(str(HERE / "builder.png"))


def first_page(*subjects, **options):
    page = pypdfium2.PdfDocument(Job(subjects, **options).render(GAMES).pdf)[0]
    return page.render(660 / page.get_height()).to_pil()


def on_a_desk(name, *rows):
    widths = [sum(page.width + GAP for page in row) + GAP for row in rows]
    tall = rows[0][0].height + GAP
    desk = Image.new("RGB", (max(widths), len(rows) * tall + GAP), DESK)
    placed = []
    for index, row in enumerate(rows):
        left, top = GAP + (desk.width - widths[index]) // 2, GAP + index * tall
        for page in row:
            desk.paste("#b5b2ab", (left, top + 3, left + page.width, top + 3 + page.height))
            placed.append((page, (left, top)))
            left += page.width + GAP
    desk = desk.filter(ImageFilter.GaussianBlur(5))
    for page, corner in placed:
        desk.paste(page, corner)
    desk.quantize(256, dither=Image.Dither.NONE).save(HERE / name, optimize=True)


def sheets():
    heroes = {game.id: storage.load(game.example, GAMES) for game in GAMES.values()}
    pages = [first_page(hero) for hero in heroes.values()]
    on_a_desk("sheets.png", pages[:3], pages[3:])
    fodder = GAMES["arium"].opponent.kind().ready_made
    booklet = first_page(heroes["adventurers"], booklet=True)
    on_a_desk(
        "printing.png", [booklet, first_page("arkanthia", ink_saver=True), first_page(*fodder)]
    )


def game_file():
    """The sheet of the game that the README shows."""
    readme = (HERE.parents[1] / "README.md").read_text("utf-8")
    text = readme.partition("```toml")[2].partition("```")[0]
    hero = random_character(GAMES.from_text(text), 4)
    page = pypdfium2.PdfDocument(Job((hero,)).render(GAMES).pdf)[0]
    on_a_desk("game-file.png", [page.render(1000 / page.get_height()).to_pil()])


def pocket_sheets(folder):
    """Needs Chromium."""
    frames = []
    for game in GAMES.values():
        page = pocket_page(storage.load(game.example, GAMES), GAMES, Options())
        (folder / f"{game.id}.html").write_bytes(page)
        frames.append(f'<iframe src="{game.id}.html" scrolling="no"></iframe>')
    phone = (
        f"width: 360px; height: 740px; margin: {GAP}px 0 0 {GAP}px; border: 0; border-radius: 18px"
    )
    style = f"body {{ margin: 0; background: {DESK} }} iframe {{ {phone} }}"
    (desk := folder / "desk.html").write_text(f"<style>{style}</style>{''.join(frames)}")
    width, shot = len(frames) * (360 + GAP) + GAP, folder / "pocket.png"
    command = ["chromium", "--headless", "--disable-background-networking", "--no-first-run"]
    command += [
        f"--window-size={width},1000",
        f"--screenshot={shot}",
        f"--user-data-dir={folder}/c",
    ]
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    subprocess.run([*command, *as_root, desk.as_uri()], check=True, capture_output=True)
    picture = Image.open(shot).convert("RGB").crop((0, 0, width, 740 + 2 * GAP))
    picture.quantize(256, dither=Image.Dither.NONE).save(HERE / "pocket.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HEROFOLIO_HOME=home, QT_QPA_PLATFORM="offscreen", LANG="en_US.UTF-8")
        sheets()
        game_file()
        pocket_sheets(Path(home))
        in_the_window()
