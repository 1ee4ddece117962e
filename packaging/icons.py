"""Draw the icon at the sizes and in the formats that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parent.parent / "assets/herofolio_assets/icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)


def draw_icons(folder: Path) -> None:
    """Write SIZE.png, herofolio.ico, herofolio.icns and panel.bmp, each from the vector."""
    folder.mkdir(parents=True, exist_ok=True)
    for size in SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(str(SVG)).render(painter)
        image.save(str(folder / f"{size}.png"))
    *smaller, largest = (Image.open(folder / f"{size}.png").copy() for size in SIZES)
    windows_sizes = [(size, size) for size in SIZES if size <= 256]
    largest.save(folder / "herofolio.ico", append_images=smaller, sizes=windows_sizes)
    largest.save(folder / "herofolio.icns", append_images=smaller)
    # The side of the Windows installer's last page, at twice its size for sharp screens.
    panel, icon = Image.new("RGB", (328, 628), "#1d2433"), smaller[SIZES.index(256)]
    panel.paste(icon, (36, 60), icon)
    panel.save(folder / "panel.bmp")
