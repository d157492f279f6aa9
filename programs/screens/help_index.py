"""The index of the help."""

from collections.abc import Callable, Sequence

from programs.help.pages import Page
from programs.screens.app import App
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.screen import Screen

_WIDEST = 56


class HelpIndex(Screen):
    """A click on a topic presses its name. A letter goes to the next title that starts with it."""

    def __init__(self, app: App, pages: Sequence[Page], topic: str, turn_to: Callable[[str], None]) -> None:
        super().__init__(app)
        self._titles: dict[str, str] = {}
        for page in pages:
            self._titles.setdefault(page.topic, page.title.partition(" (")[0])
        self._chosen, self._turn_to = topic, turn_to

    @property
    def address(self) -> str:
        return "key I"

    def draw(self, canvas: Canvas) -> None:
        mode, count = canvas.mode, len(self._titles)
        canvas.clear(mode.body._replace(height=mode.commands.y - mode.body.y), Ink.MENU)
        self.draw_title_bar(canvas, "Help", "Index")
        area = mode.centred(_WIDEST, mode.height_of(-(-count // 2)))
        places = mode.items(area, 2, count)
        for (topic, title), place in zip(self._titles.items(), places, strict=True):
            canvas.item(place, f"{title}<{topic}>", Ink.HIGHLIGHT if topic == self._chosen else Ink.MENU)
        self.draw_command_line(canvas, ["Open<Enter>", "Back<Esc>"], has_help=False)

    def hover(self, spot: Spot) -> None:
        self._chosen = spot.key if spot.key in self._titles else self._chosen

    def press(self, key: str) -> None:
        topics = list(self._titles)
        at, half = topics.index(self._chosen), -(-len(topics) // 2)
        if step := {"Up": -1, "Down": 1, " ": 1, "Left": -half, "Right": half}.get(key):
            self._chosen = topics[(at + step) % len(topics)]
        elif key in ("Enter", "Esc", "Q", *topics):
            self.app.close(self)
            if key not in ("Esc", "Q"):
                self._turn_to(self._chosen if key == "Enter" else key)
        else:
            following = (*topics[at + 1 :], *topics[:at])
            self._chosen = next((each for each in following if self._titles[each][0] == key), self._chosen)
