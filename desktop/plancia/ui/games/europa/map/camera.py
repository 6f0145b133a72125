"""Says which part of the plan is in sight, and how large."""

from dataclasses import dataclass, replace

from plancia.ui.games.europa.map.outlines import MAIN_MAP_LEFT, PLAN, Bounds, Point

CLOSE, NEAR, MIDDLE = 1.55, 1.0, 0.7
"""The scales at which the map frames places by itself. They are few, so that their tiles are drawn only once."""
CLOSEST = 4.0
_MARGIN = 44
"""In pixels, what is kept between framed places and the edge."""


@dataclass(frozen=True)
class Camera:
    """Looks at the plan through a window of pixels. It never leaves the plan, and each change returns a new one."""

    width: float
    height: float
    scale: float = 1
    left: float = 0
    top: float = 0
    """These two are in pixels, from the plan's origin."""

    def pixel(self, at: Point) -> Point:
        return at[0] * self.scale - self.left, at[1] * self.scale - self.top

    def on_plan(self, x: float, y: float) -> Point:
        return (x + self.left) / self.scale, (y + self.top) / self.scale

    @property
    def seen(self) -> Bounds:
        return *self.on_plan(0, 0), *self.on_plan(self.width, self.height)

    @property
    def centre(self) -> Point:
        return self.on_plan(self.width / 2, self.height / 2)

    def shows(self, box: Bounds, margin: float = 0) -> bool:
        """Returns whether all of a box is in sight, that far from any edge that could still move."""
        left, top, right, bottom = self.seen
        rim = margin / self.scale
        return (
            left - 1 <= max(box[0] - rim, PLAN[0])
            and top - 1 <= max(box[1] - rim, PLAN[1])
            and min(box[2] + rim, PLAN[2]) <= right + 1
            and min(box[3] + rim, PLAN[3]) <= bottom + 1
        )

    def moved(self, across: float, down: float) -> "Camera":
        left = _kept_within(self.left + across, self.width, PLAN[0] * self.scale, PLAN[2] * self.scale)
        top = _kept_within(self.top + down, self.height, PLAN[1] * self.scale, PLAN[3] * self.scale)
        return replace(self, left=left, top=top)

    def zoomed(self, factor: float, x: float, y: float) -> "Camera":
        """Returns it nearer or farther, with the pixel at `x, y` staying where it is."""
        scale = min(max(self.scale * factor, self._fitting(PLAN, 0)), CLOSEST)
        fixed = self.on_plan(x, y)
        return replace(self, scale=scale, left=fixed[0] * scale - x, top=fixed[1] * scale - y).moved(0, 0)

    def centred(self, at: Point, scale: float | None = None) -> "Camera":
        scale = max(scale or self.scale, self._fitting(PLAN, 0))
        left, top = round(at[0] * scale - self.width / 2), round(at[1] * scale - self.height / 2)
        return replace(self, scale=scale, left=left, top=top).moved(0, 0)

    def framing(self, box: Bounds, margin: float = _MARGIN) -> "Camera":
        """Returns it centred on a box, at the closest of the usual scales that holds it."""
        fitting = self._fitting(box, margin)
        whole = self.height / PLAN[3]
        scale = next((scale for scale in (CLOSE, NEAR, MIDDLE, whole) if scale <= fitting), fitting)
        centred = self.centred(((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), scale)
        # A slice of the distant continents would only distract from places of the main map.
        left = min(MAIN_MAP_LEFT * centred.scale, box[0] * centred.scale - margin)
        return centred.moved(max(round(left - centred.left), 0) if box[0] >= MAIN_MAP_LEFT and scale >= NEAR else 0, 0)

    def resized(self, width: float, height: float) -> "Camera":
        return replace(self, width=width, height=height).centred(self.centre)

    def _fitting(self, box: Bounds, margin: float) -> float:
        across, down = max(self.width - 2 * margin, 1), max(self.height - 2 * margin, 1)
        return min(across / max(box[2] - box[0], 1), down / max(box[3] - box[1], 1))


def _kept_within(start: float, length: float, low: float, high: float) -> float:
    return (low + high - length) / 2 if length >= high - low else min(max(start, low), high - length)
