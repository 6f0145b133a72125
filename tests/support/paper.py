"""Looks at a printed page."""

from PySide6.QtGui import QImage, QPainter


def picture(page):
    image = QImage(round(page.sheet.width), round(page.sheet.height), QImage.Format.Format_RGB32)
    image.fill("white")
    painter = QPainter(image)
    page.draw(painter)
    painter.end()
    return image
