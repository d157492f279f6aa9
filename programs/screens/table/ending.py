"""The boxes at the end of a game: its result, the name for the Best Scores Table, and that table."""

from programs.play.activities.game import GameInPlay
from programs.play.commands import Action, Go, Name, ShowCalendar
from programs.play.events import Ended, NameWanted
from programs.play.wording import as_entered, counter_labels
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, TextPrompt, prose
from programs.screens.extras.entries import KEYS_OF_EXTRAS
from programs.screens.inks import Ink
from programs.screens.scores.box import ScoreBox

_WHAT_NEXT = "Shuffle deals anew. Play repeats this deal."


def _is_celebrated(app: App, in_play: GameInPlay) -> bool:
    return in_play.round.won and app.shows_additions


def _result_lines(app: App, in_play: GameInPlay) -> list[str]:
    tally, title = in_play.round.tally, in_play.game.title
    if _is_celebrated(app, in_play):
        heading = ["♥ ♦  You Have Won!  ♣ ♠", *prose(in_play.news), ""]
    else:
        heading = ["You Have Won!" if tally.won else "Game Over"]
    return [
        *heading,
        f"{title}, {in_play.deal_name}" if app.shows_additions else title,
        *([] if _is_celebrated(app, in_play) else [""]),
        "  ".join(counter_labels(tally, as_result=True)),
        *prose(tally.game.score_remark(tally.position)),
    ]


def _shows_hidden_cards(in_play: GameInPlay) -> bool:
    return in_play.reveals_cards and not in_play.round.won


def _dress(box: Box, app: App, in_play: GameInPlay) -> None:
    box.low, box.high = _shows_hidden_cards(in_play), _is_celebrated(app, in_play)
    box.ink = Ink.WIN if box.high else Ink.BOX


class NamePrompt(TextPrompt):
    lets_through = KEYS_OF_EXTRAS
    is_dialog = False

    def __init__(self, app: App, in_play: GameInPlay, wanted: NameWanted) -> None:
        self.longest = self.field_width = wanted.room
        _dress(self, app, in_play)
        lines = [*_result_lines(app, in_play), "", "You have made the Best Scores Table. Your name?"]
        super().__init__(app, lines, self.finished, wanted.offered)

    def finished(self, text: str | None) -> None:
        """Esc declines the entry. A blank name is a name."""
        self.app.send(Name(text))

    def extended(self, text: str, character: str) -> str:
        return as_entered(text + character, self.longest)

    def closing(self) -> None:
        """Enter a name that was typed.

        One that was only offered may be another player's, so then the result waits.
        """
        if self.text.strip() and not self._untouched:
            self.press("Enter")


def result_box(app: App, in_play: GameInPlay, ended: Ended) -> Box:
    tally, low = in_play.round.tally, _shows_hidden_cards(in_play)
    box: Box
    what_next: Choices = {
        "&Shuffle": lambda: app.send(Action.GIVE_UP),
        "&Play": lambda: app.send(Action.RESTART),
        **({"&Calendar": lambda: _open_calendar(app, box)} if in_play.is_daily else {}),
        "&Quit": lambda: app.send(Go.TO_MENU),
    }
    if ended.table is None:
        box = Box(
            app,
            [*_result_lines(app, in_play), *([""] if ended.remarks else []), *prose(*ended.remarks)],
            what_next,
        )
        _dress(box, app, in_play)
    else:
        box = ScoreBox(app, type(tally.game), ended.table, what_next, ended.place, low=low)
    if app.shows_additions and not low:
        box.lines += ["", *prose(_WHAT_NEXT)]
    box.unlisted = () if app.shows_additions else ("&Calendar",)
    box.lets_through, box.is_dialog = KEYS_OF_EXTRAS, False
    return box


def _open_calendar(app: App, result: Box) -> None:
    """The result waits under the calendar, to say what is next."""
    app.open(result)
    app.send(ShowCalendar())
