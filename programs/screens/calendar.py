"""A month of daily deals."""

from calendar import Calendar as Weeks
from calendar import day_abbr
from datetime import timedelta

from programs.play.commands import PlayDaily, ShareDaily
from programs.play.record_words import about_daily, about_run
from programs.records.calendar import Calendar, DayMark, date_of, day_of
from programs.screens.app import App
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.menu import label_of
from programs.screens.menu_box import MenuBox
from programs.screens.mode import Rect
from programs.screens.screen import Screen

_DAY_KEY = "Day "
"""A click on a day presses this, and its number."""
_SIGNS = {DayMark.WON: "√", DayMark.WON_LATE: "+", DayMark.TRIED: "■", DayMark.MISSED: "·"}
_LEGEND = "√ won  ■ tried  · missed", "+ won later, or with help"
_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_MOST_WEEKS = 6


class CalendarScreen(Screen):
    stops_clock = may_copy = True
    help_topic = "daily"

    def __init__(self, app: App, calendar: Calendar) -> None:
        super().__init__(app)
        self.calendar = calendar
        self.day = calendar.today
        self.game = calendar.game_of(self.day)

    def draw(self, canvas: Canvas) -> None:
        mode, calendar, chosen = canvas.mode, self.calendar, date_of(self.day)
        cell = Rect(0, 0, 5, 3) if mode.has_buttons else Rect(0, 0, 8, 2)
        canvas.clear(mode.body, Ink.BACKDROP, "░")
        self.draw_title_bar(canvas, "Daily deals")
        box = mode.centred(7 * cell.width + 6, _MOST_WEEKS * cell.height + 9)
        canvas.box(box, Border.DOUBLE, Ink.MENU, shadow=not mode.has_buttons)
        canvas.centred(box.y + 1, f"{chosen:%B %Y}", Ink.MENU_KEY)
        left = box.x + (box.width - 7 * cell.width) // 2
        for column, name in enumerate(day_abbr):
            canvas.text(left + column * cell.width + (cell.width - 4) // 2, box.y + 2, name[:2], Ink.MENU_KEY)
        for index, date in enumerate(Weeks().itermonthdates(chosen.year, chosen.month)):
            if date.month == chosen.month:
                area = cell._replace(x=left + index % 7 * cell.width, y=box.y + 3 + index // 7 * cell.height)
                self._draw_day(canvas, area, day_of(date))
        canvas.rule(box, box.bottom - 6, Border.DOUBLE, Ink.MENU)
        for y, line in enumerate((about_run(calendar), "", *_LEGEND), box.bottom - 5):
            canvas.centred(y, line, Ink.MENU if y > box.bottom - 5 else Ink.MENU_KEY)
        self.draw_message_line(canvas, about_daily(calendar, self.day, self.game))
        result = calendar.results.get(self.day, {}).get(self.game)
        sending = ["&Send"] * bool(result and result.is_over)
        months = ["◄<PageUp>", "►<PageDown>"] if mode.has_buttons else ["&Back a month", "&On a month"]
        self.draw_command_line(canvas, ["&Play", "&Game", *sending, "&Quit", *months])

    def _draw_day(self, canvas: Canvas, area: Rect, day: int) -> None:
        calendar, mark = self.calendar, self.calendar.mark_of(day)
        can_be_played = day in calendar.days
        sign = _SIGNS[mark] if can_be_played and (mark or day < calendar.today) else " "
        ink = Ink.HIGHLIGHT if day == self.day else Ink.LABEL if mark is DayMark.WON else Ink.MENU
        x, y = area.x + (area.width - 4) // 2, area.y + area.height // 2
        canvas.clear(Rect(x - 1, y, 6) if area.width > 5 else Rect(x, y, 4), ink)
        canvas.text(x, y, f"{date_of(day).day:2}{sign}", ink)
        if can_be_played:
            canvas.spots.append(Spot(area, f"{_DAY_KEY}{day}"))

    def press(self, key: str) -> None:
        if key in ("P", "Enter", f"{_DAY_KEY}{self.day}"):
            self.app.send(PlayDaily(self.game, self.day))
        elif key.startswith(_DAY_KEY):
            self._go_to(int(key.removeprefix(_DAY_KEY)))
        elif key in _STEPS:
            self._go_to(self.day + _STEPS[key])
        elif key in ("B", "PageUp"):
            self._go_to(self.day - date_of(self.day).day)
        elif key in ("O", "PageDown"):
            self._go_to(day_of((date_of(self.day).replace(day=1) + timedelta(31)).replace(day=1)))
        elif key == "G":
            self.app.open(_GameBox(self))
        elif key == "S":
            self.app.send(ShareDaily(self.game, self.day))
        elif key in ("Q", "Esc"):
            self.app.close(self)

    def _go_to(self, day: int) -> None:
        days = self.calendar.days
        self.day = max(days[0], min(day, days[-1]))
        self.game = self.calendar.game_of(self.day)


class _GameBox(MenuBox):
    """Every game has a deal for the day."""

    def __init__(self, screen: CalendarScreen) -> None:
        self._screen = screen
        self._games = {label_of(game): game for game in screen.calendar.games}
        super().__init__(screen.app, "Which game?", list(self._games))
        self._highlighted = screen.calendar.games.index(screen.game)

    def remark_on(self, label: str) -> str:
        mark = self._screen.calendar.mark_of(self._screen.day, self._games[label])
        return _SIGNS[mark] if mark else ""

    def choose(self, label: str) -> None:
        self.app.close(self)
        self._screen.game = self._games[label]
