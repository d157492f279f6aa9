"""A little menu in a box."""

from abc import abstractmethod
from collections.abc import Sequence

from programs.screens.app import App
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.labels import key_of
from programs.screens.mode import Rect
from programs.screens.screen import Screen


class MenuBox(Screen):
    """It is chosen from by letter, by the arrows and Enter, or by mouse."""

    is_box = True

    def __init__(self, app: App, heading: str, labels: Sequence[str]) -> None:
        super().__init__(app)
        self._heading = heading
        self._labels = labels
        self._keys = [key_of(label) for label in labels]
        self._highlighted = 0

    @abstractmethod
    def choose(self, label: str) -> None: ...

    def remark_on(self, label: str) -> str:
        """Return what is shown at the right of an item."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        width = max(len(self._heading), *(len(label) + 6 for label in self._labels)) // 2 * 2 + 8
        item_height = canvas.mode.commands.height
        area = canvas.mode.centred(width, item_height * len(self._labels) + 4)
        self.draw_frame(canvas, area)
        first = Rect(area.x + 2, area.y + 3, area.width - 4, item_height)
        self.draw_items(canvas, first.in_columns(1, len(self._labels)))

    def draw_frame(self, canvas: Canvas, area: Rect) -> None:
        canvas.dialog(area, Ink.MENU)
        canvas.centred(area.y + 1, self._heading[: area.width - 2], Ink.MENU_KEY)
        canvas.rule(area, area.y + 2, Border.DOUBLE, Ink.MENU)

    def draw_items(self, canvas: Canvas, areas: Sequence[Rect]) -> None:
        for index, (label, area) in enumerate(zip(self._labels, areas, strict=True)):
            ink = Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU
            canvas.item(area, self.fitted(label, area.width - 2), ink, self.remark_on(label))

    def fitted(self, label: str, room: int) -> str:
        """Return a label for the same key that is no longer than `room`."""
        return label

    def hover(self, spot: Spot) -> None:
        if spot.key in self._keys:
            self._highlighted = self._keys.index(spot.key)

    def press(self, key: str) -> None:
        if key in ("Up", "Down", " "):
            self._highlighted = (self._highlighted + (-1 if key == "Up" else 1)) % len(self._labels)
        elif key == "Esc":
            self.app.close(self)
        elif key == "Enter" or key in self._keys:
            self._highlighted = self._highlighted if key == "Enter" else self._keys.index(key)
            self.choose(self._labels[self._highlighted])
