"""A little menu in a box."""

from abc import abstractmethod
from collections.abc import Sequence

from programs.screens.app import App
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.flow import flowed
from programs.screens.inks import Ink
from programs.screens.labels import caption_of, key_of
from programs.screens.screen import Screen

_EXPLAINED_WIDTHS, _EXPLANATION_ROWS = {1: 50, 2: 62}, 2


class MenuBox(Screen):
    """It is chosen from by letter, by the arrows and Enter, or by mouse."""

    is_box = True
    most_in_one_column = 12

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

    def explanation_of(self, label: str) -> str:
        """Return what is shown under the items while this one is highlighted. All have one, or none."""
        return ""

    @property
    def _across(self) -> int:
        mode, count = self.app.mode, len(self._labels)
        return 1 + (
            count > self.most_in_one_column or mode.height_of(count) + self._frame_rows > mode.body.height
        )

    @property
    def _frame_rows(self) -> int:
        return 4 + (1 + _EXPLANATION_ROWS if self.explanation_of(self._labels[0]) else 0)

    def draw(self, canvas: Canvas) -> None:
        if is_under_a_menu_box(self):
            return
        mode, count, across = canvas.mode, len(self._labels), self._across
        explanation = self.explanation_of(self._labels[self._highlighted])
        width = max(len(self._heading), *(len(caption_of(label)) + 6 for label in self._labels)) // 2 * 2 + 8
        width = _EXPLAINED_WIDTHS[across] if explanation else width * across
        area = mode.centred(width, mode.height_of(-(-count // across)) + self._frame_rows)
        canvas.dialog(area, Ink.MENU)
        canvas.centred(area.y + 1, self._heading, Ink.MENU_KEY)
        canvas.rule(area, area.y + 2, Border.DOUBLE, Ink.MENU)
        margin = 1 if mode.has_buttons and across > 1 else 2
        top = area._replace(x=area.x + margin, y=area.y + 3, width=area.width - 2 * margin)
        for index, (label, place) in enumerate(
            zip(self._labels, mode.items(top, across, count), strict=True)
        ):
            ink = Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU
            canvas.item(place, label, ink, self.remark_on(label))
        if explanation:
            foot = area.bottom - 1 - _EXPLANATION_ROWS
            canvas.rule(area, foot - 1, Border.DOUBLE, Ink.MENU)
            for y, line in enumerate(flowed(explanation, area.width - 4), foot):
                canvas.centred(y, line, Ink.MENU)

    def highlight(self, key: str) -> None:
        if key in self._keys:
            self._highlighted = self._keys.index(key)

    def hover(self, spot: Spot) -> None:
        self.highlight(spot.key)

    def press(self, key: str) -> None:
        count = len(self._labels)
        if key in ("Up", "Down", " "):
            self._highlighted = (self._highlighted + (-1 if key == "Up" else 1)) % count
        elif key in ("Left", "Right") and self._across > 1:
            down = -(-count // 2)
            self._highlighted = min(count - 1, (self._highlighted + down) % (2 * down))
        elif key == "Esc":
            self.app.close(self)
        elif key == "Enter" or key in self._keys:
            self.highlight(key)
            self.choose(self._labels[self._highlighted])


def is_under_a_menu_box(menu: Screen) -> bool:
    """One menu makes way for the next, since two in the same colours would be hard to tell apart."""
    screens = menu.app.screens
    return any(isinstance(above, MenuBox) for above in screens[screens.index(menu) + 1 :][:1])
