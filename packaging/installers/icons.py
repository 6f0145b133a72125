"""The application's icon in each system's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bootstrap import CHECKOUT

SVG = CHECKOUT / "resources" / "pieces" / "app-icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def drawn(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


def save_ico(path: Path) -> None:
    *smaller, largest = map(drawn, SIZES)
    largest.save(path, sizes=[(side, side) for side in SIZES], append_images=smaller)


def save_icns(path: Path) -> None:
    drawn(1024).save(path)
