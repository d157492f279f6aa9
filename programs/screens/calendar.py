"""A month of daily deals."""

from calendar import Calendar as Weeks
from calendar import day_abbr
from datetime import timedelta

from programs.cards.game import Game
from programs.play.commands import PlayDaily, ShareDaily, ShowCalendar
from programs.play.days import seconds_to_tomorrow
from programs.play.events import CalendarShown, Event
from programs.play.records.wording import about_daily, about_next_deal, about_run
from programs.records.calendar import SIGNS, Calendar, DayMark, date_of, day_of
from programs.screens.app import App, Guidance
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.menu import label_of
from programs.screens.menu_box import MenuBox
from programs.screens.mode import Rect
from programs.screens.screen import Screen
from vga import Colour, attribute

_DAY_KEY = "Day "
"""A day's hot spot has this prefix, and then the day's number."""
_LEGEND = "√ won  ■ tried  · missed", "+ won later, or with help"
_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_MOST_WEEKS = 6
_BACK = "Back<Esc>"


class CalendarScreen(Screen):
    may_copy = True
    help_topic = "daily"

    def __init__(self, app: App, calendar: Calendar) -> None:
        super().__init__(app)
        self._open(calendar)

    def _open(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self.day, self.game = calendar.at_table or (calendar.today, calendar.game_of(calendar.today))

    @property
    def address(self) -> str:
        return f"calendar {self.game.name} {self.day}"

    def restore(self, state: list[str]) -> None:
        self._go_to(int(state[1]))
        self.game = next(game for game in self.calendar.games if game.name == state[0])

    def show(self, event: Event) -> bool:
        if isinstance(event, CalendarShown):
            self._open(event.calendar)
        return isinstance(event, CalendarShown)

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
        for y, line in enumerate((about_run(calendar), about_next_deal(), *_LEGEND), box.bottom - 5):
            canvas.centred(y, line, Ink.MENU if y > box.bottom - 4 else Ink.MENU_KEY)
        self.draw_message_line(canvas, about_daily(calendar, self.day, self.game))
        result = calendar.results.get(self.day, {}).get(self.game)
        sending = ["&Send"] if result and result.is_over else []
        months = ["◄<PageUp>", "►<PageDown>"] if mode.has_buttons else ["&Last month", "&Next month"]
        self.draw_command_line(canvas, ["&Play", "&Game", *sending, "&Quit", *months])

    def _draw_day(self, canvas: Canvas, area: Rect, day: int) -> None:
        calendar, mark = self.calendar, self.calendar.mark_of(day)
        can_be_played = day in calendar.days
        is_missed = (
            min(calendar.results, default=day) < day < calendar.today and day not in calendar.flown_over
        )
        sign = SIGNS[mark] if mark or is_missed else " "
        ink = Ink.HIGHLIGHT if day == self.day else Ink.LABEL if mark is DayMark.WON else Ink.MENU
        x, y = area.x + (area.width - 4) // 2, area.y + area.height // 2
        canvas.clear(Rect(x - 1, y, 6) if area.width > 5 else Rect(x, y, 4), ink)
        canvas.text(x, y, f"{date_of(day).day:2}{sign}", ink)
        if not can_be_played:
            canvas.recolour(x, y, 4, 1, attribute(Colour.DARK_GREY, canvas.theme[Ink.MENU] >> 4))
        canvas.spots.append(Spot(area, f"{_DAY_KEY}{day}"))

    def tick(self) -> float:
        if self.calendar.today != self.app.sitting.today and self.app.screens[-1] is self:
            self.calendar = self.calendar._replace(today=self.app.sitting.today)
            self.app.send(ShowCalendar())
            self.app.message = Guidance("A new day has begun")
        return seconds_to_tomorrow() % 60 or 60

    def press(self, key: str) -> None:
        if key in ("Q", "Esc"):
            self.app.close(self)
        elif self.calendar.today != self.app.sitting.today:
            self.tick()
        elif key in ("P", "Enter", f"{_DAY_KEY}{self.day}"):
            self.app.send(PlayDaily(self.game, self.day))
        elif key.startswith(_DAY_KEY):
            self._go_to(int(key.removeprefix(_DAY_KEY)))
        elif key in _STEPS:
            self._go_to(self.day + _STEPS[key])
        elif key in ("L", "PageUp"):
            self._go_to(self.day - date_of(self.day).day)
        elif key in ("N", "PageDown"):
            self._go_to(day_of((date_of(self.day).replace(day=1) + timedelta(31)).replace(day=1)))
        elif key == "G":
            self.app.open(_GameBox(self))
        elif key == "S":
            self.app.send(ShareDaily(self.game, self.day))

    def _go_to(self, day: int) -> None:
        days = self.calendar.days
        if day not in days:
            self.app.message = Guidance(
                "That day has not come yet" if day > days[-1] else "Only the past year can be played"
            )
        if (day := max(days[0], min(day, days[-1]))) != self.day:
            self.day, self.game = day, self.calendar.game_of(day)


def _label_of(game: type[Game]) -> str:
    """A variant shares its letter with its game, so here it has its last character for a key."""
    return f"{game.title[:-1]}&{game.title[-1]}" if game.variant_of else label_of(game)


class _GameBox(MenuBox):
    """Every game has a deal for the day."""

    def __init__(self, screen: CalendarScreen) -> None:
        self._screen = screen
        self._games = {_label_of(game): game for game in screen.calendar.games}
        super().__init__(screen.app, "Which game?", [*self._games, _BACK])
        self._highlighted = screen.calendar.games.index(screen.game)

    @property
    def address(self) -> str:
        return "key G"

    def remark_on(self, label: str) -> str:
        mark = label != _BACK and self._screen.calendar.mark_of(self._screen.day, self._games[label])
        return SIGNS[mark] if mark else ""

    def choose(self, label: str) -> None:
        self.app.close(self)
        self._screen.game = self._games.get(label, self._screen.game)
