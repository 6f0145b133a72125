"""Small pictures of what has been drawn before. Copying one takes a tenth of the time that drawing it again does."""

from collections.abc import Hashable

from PySide6.QtGui import QImage


class Stamps:
    """Two generations: when the newer is full the older is dropped, so what is in use survives."""

    def __init__(self, megabytes: int) -> None:
        self._generation = megabytes << 20
        self._newer: dict[Hashable, QImage] = {}
        self._older: dict[Hashable, QImage] = {}
        self._bytes = 0.0

    def find(self, key: Hashable) -> QImage | None:
        image = self._newer.get(key)
        if image is None and (image := self._older.pop(key, None)) is not None:
            self.keep(key, image)
        return image

    def keep(self, key: Hashable, image: QImage) -> None:
        # By logical size, since a dense screen needs as many of them as any other.
        self._bytes += image.sizeInBytes() / image.devicePixelRatio() ** 2 + 500
        if self._bytes > self._generation:
            self._newer, self._older, self._bytes = {}, self._newer, 0
        self._newer[key] = image

    def clear(self) -> None:
        self._newer, self._older, self._bytes = {}, {}, 0


STAMPS, LAYERS = Stamps(3), Stamps(3)
"""Apart, so that large pictures do not crowd out the small."""


def forget_pictures() -> None:
    STAMPS.clear()
    LAYERS.clear()
