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
        mode, count = canvas.mode, len(self._labels)
        across = 1 + (mode.commands.height * count + 4 > mode.body.height)
        width = max(len(self._heading), *(len(label) + 6 for label in self._labels)) // 2 * 2 + 8
        area = mode.centred(width * across, mode.commands.height * -(-count // across) + 4)
        canvas.dialog(area, Ink.MENU)
        canvas.centred(area.y + 1, self._heading, Ink.MENU_KEY)
        canvas.rule(area, area.y + 2, Border.DOUBLE, Ink.MENU)
        margin = 2 // across
        first = Rect(area.x + margin, area.y + 3, area.width - 2 * margin, mode.commands.height)
        for index, (label, place) in enumerate(
            zip(self._labels, first.in_columns(across, count), strict=True)
        ):
            canvas.item(
                place, label, Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU, self.remark_on(label)
            )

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
