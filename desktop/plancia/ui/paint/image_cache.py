"""Caches small pictures of what has been drawn. Copying one takes a tenth of the time of drawing it again."""

from collections import OrderedDict
from collections.abc import Hashable

from PySide6.QtGui import QImage


class ImageCache:
    """Keeps images by key up to a size, and then drops the one that was used longest ago."""

    def __init__(self, megabytes: int) -> None:
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()
        self._limit = self._room = float(megabytes << 20)

    def find(self, key: Hashable) -> QImage | None:
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
        return image

    def keep(self, key: Hashable, image: QImage) -> None:
        self._images[key] = image
        self._room -= _cost(image)
        while self._room < 0 and len(self._images) > 1:
            self._room += _cost(self._images.popitem(last=False)[1])

    def clear(self) -> None:
        self._images.clear()
        self._room = self._limit


def _cost(image: QImage) -> float:
    """Returns the bytes to count for an image and its key: by logical size, so a dense screen keeps as many."""
    return image.sizeInBytes() / image.devicePixelRatio() ** 2 + 500


IMAGE_CACHE = ImageCache(4)
